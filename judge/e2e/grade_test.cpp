#include <sys/stat.h>

#include <csignal>

#include "e2e/class_fixture.h"

namespace judge::e2e {
namespace {

class GradeCommand : public ClassTest {
 protected:
  int regraded(const Words& more = {}) const { return grade(more).json().at("graded"); }
};

TEST_F(GradeCommand, GradesEveryoneAndListsWhatElseIsThere) {
  write("class/Zoë Ng/main.py", right);
  write("class/Zoë Ng/report.pdf", "");
  write("class/bob.py", wrong);
  write("class/-cy.py", "print(");
  write("class/.DS_Store", "");
  write("class/__MACOSX/._bob.py", "");
  const Outcome outcome = grade();
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_EQ(
      verdicts(outcome),
      (Table{{"class/Zoë Ng/main.py", "AC"}, {"class/bob.py", "WA"}, {"class/-cy.py", "CE"}}));
  EXPECT_EQ(ungraded(outcome), (Table{{"class/Zoë Ng/report.pdf", "stray"},
                                      {"class/.DS_Store", "stray"},
                                      {"class/__MACOSX", "stray"}}));
  EXPECT_EQ(outcome.json()["most_failed"], Json::parse(R"([{"id":"all/2","failed":1,"ran":2}])"));
  EXPECT_EQ(results().size(), 3);
}

TEST_F(GradeCommand, OneBadSubmissionCostsOnlyItself) {
  write("class/ann.py", right);
  write("class/huge.py", "");
  fs::resize_file(folder() / "class/huge.py", mebibytes(4096).count);
  write("class/broken.zip", "PK");
  write("class/essay.docx", "");
  write("class/loop.py", "while True: pass\n");
  fs::create_symlink("ann.py", folder() / "class/copycat.py");
  ASSERT_EQ(mkfifo((folder() / "class/pipe.py").c_str(), 0600), 0);
  const Outcome outcome = grade({"--time-limit", "300ms"});
  EXPECT_EQ(outcome.status, 1) << outcome;
  EXPECT_EQ(verdicts(outcome), (Table{{"class/ann.py", "AC"}, {"class/loop.py", "TLE"}}));
  EXPECT_EQ(ungraded(outcome), (Table{{"class/huge.py", "refused"},
                                      {"class/broken.zip", "refused"},
                                      {"class/essay.docx", "refused"},
                                      {"class/copycat.py", "refused"},
                                      {"class/pipe.py", "refused"}}));
}

TEST_F(GradeCommand, AZipLosesOnlyItsBadEntriesAndMessagesNameIt) {
  write("pack.py", R"py(import io, zipfile
inner = io.BytesIO()
with zipfile.ZipFile(inner, "w") as z:
    z.writestr("main.py", "print(2 * int(input()))")
with zipfile.ZipFile("class.zip", "w", zipfile.ZIP_DEFLATED) as z:
    z.writestr("../out.py", "")
    z.writestr("bomb.py", bytes(33 << 20))
    z.writestr("André.py", "print(")
    z.writestr("__MACOSX/._André.py", "")
    z.writestr("bo.zip", inner.getvalue())
)py");
  ASSERT_EQ(shell("python3 pack.py").status, 0);
  const Words call{"grade", "double", "class.zip", "--out", "out", "--json"};
  const Outcome outcome = judge(call);
  EXPECT_EQ(verdicts(outcome),
            (Table{{"class.zip/André.py", "CE"}, {"class.zip/bo.zip/main.py", "AC"}}));
  EXPECT_EQ(ungraded(outcome), (Table{{"class.zip/../out.py", "refused"},
                                      {"class.zip/bomb.py", "refused"},
                                      {"class.zip/__MACOSX/._André.py", "stray"}}));
  EXPECT_PRED2(contains, outcome.json()["submissions"][0]["compile"]["output"].get<std::string>(),
               "class.zip/André.py:");
  EXPECT_EQ(judge(call).json()["reused"], 2);
}

TEST_F(GradeCommand, RedoesOnlyWhatIsMissingOrChanged) {
  write("class/a.py", right);
  write("class/b.py", wrong);
  EXPECT_EQ(regraded(), 2);

  write("double/statement.md", "Double it.\n");
  write("double/tests/all.yaml", "# A comment.\n" + read("double/tests/all.yaml"));
  EXPECT_EQ(regraded(), 0);
  const Outcome respelt = judge({"grade", folder() / "double", "class/a.py", "./class/b.py",
                                 "class/b.py", "--out", "out", "--json"});
  EXPECT_EQ(respelt.json()["reused"], 2) << respelt;

  fs::remove(results().front());
  EXPECT_EQ(regraded(), 1);
  fs::resize_file(results().front(), 50);
  EXPECT_EQ(regraded(), 1);

  const auto written = fs::last_write_time(folder() / "class/a.py");
  write("class/a.py", "print(3 * int(input()))\n");
  fs::last_write_time(folder() / "class/a.py", written);
  const Outcome edited = grade();
  EXPECT_EQ(edited.json()["graded"], 1);
  EXPECT_EQ(verdicts(edited).at("class/a.py"), "WA");

  fs::remove(folder() / "class/a.py");
  EXPECT_PRED2(contains, grade().err, "no longer show 1 submission");
  EXPECT_EQ(verdicts(judge({"report", "out", "--json"})), (Table{{"class/b.py", "WA"}}));
}

TEST_F(GradeCommand, WarnsWhenItReplacesAnotherProblemsResults) {
  write("class/a.py", right);
  const auto warnings = [&](const std::string& problem, const std::string& answer) {
    write(problem + "/problem.yaml", "title: Double\n");
    write(problem + "/tests/all.yaml", "- {input: '2', output: '" + answer + "'}\n");
    return judge({"grade", problem, "class", "--out", "out"}).err;
  };
  EXPECT_FALSE(contains(warnings("double", "4"), "replaces"));
  EXPECT_FALSE(contains(warnings("double", "5"), "replaces"));
  EXPECT_FALSE(contains(warnings("moved/double", "5"), "replaces"));
  EXPECT_PRED2(contains, warnings("week2/double", "6"), "results of double from another folder");
  EXPECT_PRED2(contains, warnings("triple", "7"), "results of double, which this run replaces");
}

TEST_F(GradeCommand, AnyChangeThatCanMoveAVerdictRedoesIt) {
  write("class/a.py", right);
  ASSERT_EQ(regraded(), 1);
  const std::vector<std::pair<std::string, std::string>> changes{
      {"problem.yaml", "limits: {time: 3s}\n"},
      {"problem.yaml", "limits: {time: 3s}\ncompare: {mode: lines}\n"},
      {"tests/all.yaml", "cases: [{input: '2', output: '5'}]\n"},
      {"tests/all.yaml", "points: 7\ncases: [{input: '2', output: '5'}]\n"},
      {"checker.py", "exit(42)\n"},
      {"checker.py", "exit(43)\n"}};
  for (const auto& [file, content] : changes) {
    write("double/" + file, content);
    EXPECT_EQ(regraded(), 1) << content;
  }
  EXPECT_EQ(regraded(), 0);
  EXPECT_EQ(regraded({"--memory-limit", "100MiB"}), 1);
}

TEST_F(GradeCommand, AHeaderIsPartOfItsOwnersSubmissionAlone) {
  const std::string source =
      "int scanf(const char*, ...), printf(const char*, ...);\n"
      "int main(void) { int n; scanf(\"%d\", &n); printf(\"%d\", FACTOR * n); }\n";
  write("class/ann/main.c", "#include \"factor.h\"\n" + source);
  write("class/ann/factor.h", "#define FACTOR 2\n");
  write("class/bob.c", "#include \"ann/factor.h\"\n" + source);
  EXPECT_EQ(verdicts(grade()), (Table{{"class/ann/main.c", "AC"}, {"class/bob.c", "CE"}}));
  write("class/ann/factor.h", "#define FACTOR 3\n");
  write("class/ann/second.py", right);
  const Outcome changed = grade();
  EXPECT_EQ(verdicts(changed).at("class/ann/main.c"), "WA");
  EXPECT_PRED2(contains, changed.err, "class/ann: warning: has several sources");
}

TEST_F(GradeCommand, WhatTheJudgeFailedAtIsTriedAgain) {
  write("class/a.py", right);
  write("class/b.c", "int main(void) {}\n");
  write("languages.yaml", "c: {tools: [no-such-compiler]}\n");
  environment.emplace_back("JUDGE_LANGUAGES=languages.yaml");
  const Outcome lacking = grade();
  EXPECT_EQ(lacking.status, 3) << lacking;
  EXPECT_EQ(verdicts(lacking), (Table{{"class/a.py", "AC"}}));
  EXPECT_EQ(ungraded(lacking), (Table{{"class/b.c", "pending"}}));
  EXPECT_EQ(judge({"report", "out"}).status, 1);
  environment.pop_back();
  EXPECT_EQ(regraded(), 1);

  fs::remove(folder() / "class/b.c");
  write("double/checker.py", "exit(9)\n");
  EXPECT_EQ(verdicts(grade()), (Table{{"class/a.py", "JE"}}));
  const Outcome again = grade();
  EXPECT_EQ(again.status, 3);
  EXPECT_EQ(again.json()["graded"], 1);
  EXPECT_TRUE(again.json().contains("error"));
}

TEST_F(GradeCommand, AKilledRunShowsNoOldResultAndIsResumed) {
  write("class/a.py", right);
  write("class/b.py", wrong);
  ASSERT_EQ(grade({"--time-limit", "60s"}).status, 0);
  fs::remove(results().front());
  write("class/b.py", "import time; time.sleep(60)\n");
  Running run = start_judge({"grade", "double", "class", "--out", "out", "--time-limit", "60s"});
  ASSERT_TRUE(eventually([&] { return results().size() == 2; }));
  kill(run.pid(), SIGKILL);
  run.finish();

  const Outcome report = judge({"report", "out", "--json"});
  EXPECT_EQ(report.status, 1);
  EXPECT_EQ(verdicts(report), (Table{{"class/a.py", "AC"}}));
  EXPECT_EQ(ungraded(report), (Table{{"class/b.py", "pending"}}));
  write("class/b.py", right);
  EXPECT_EQ(regraded({"--time-limit", "60s"}), 1);
  EXPECT_EQ(judge({"report", "out"}).status, 0);
}

TEST_F(GradeCommand, GradesAnIcpcPackage) {
  fs::remove_all(folder() / "double");
  write("double/problem.yaml",
        "problem_format_version: 2025-09\nname: Double\nlimits: {time_limit: 2}\n");
  write("double/data/secret/1.in", "3\n");
  write("double/data/secret/1.ans", "6\n");
  write("class/a.py", right);
  write("class/b.py", wrong);
  EXPECT_EQ(verdicts(grade()), (Table{{"class/a.py", "AC"}, {"class/b.py", "WA"}}));
  write("double/data/secret/1.ans", "9\n");
  EXPECT_EQ(verdicts(grade()), (Table{{"class/a.py", "WA"}, {"class/b.py", "AC"}}));
}

TEST_F(GradeCommand, RefusesABadCallAndWritesNothing) {
  EXPECT_PRED2(contains, grade().err, "class: no such file or folder");
  write("class/README.md", "");
  EXPECT_PRED2(contains, grade().err, "class: holds no submission");
  write("class/a.py", right);
  for (const char* shard : {"3/3", "-1/3", "0/0", "1", "a/b", "0/2/4"}) {
    EXPECT_EQ(grade({std::string("--shard=") + shard}).status, 2) << shard;
  }
  EXPECT_EQ(grade({}, "class").status, 2);
  EXPECT_EQ(grade({}, "class/a.py").status, 2);
  EXPECT_EQ(grade({"--language", "cobol"}).status, 2);
  EXPECT_FALSE(fs::exists(folder() / "out"));
}

TEST_F(GradeCommand, MemoryDoesNotGrowWithTheClass) {
  // Each result holds 150 KB of ids. A source that does not compile costs no runs.
  std::string cases;
  for (int i = 0; i < 150; ++i) {
    cases += "- {input: '" + std::to_string(i) + "', output: x, name: " + std::string(1000, 'n') +
             std::to_string(i) + "}\n";
  }
  write("double/tests/all.yaml", cases);
  environment.emplace_back("ASAN_OPTIONS=quarantine_size_mb=0");
  const auto peak_with = [&](int count) {
    for (int i = 0; i < count; ++i) write("class/" + std::to_string(i) + ".py", "print(");
    const Outcome outcome = shell(
        "exec \"$JUDGE\" grade double class --out out -j 1 --json --junit j.xml >report.json");
    EXPECT_EQ(results().size(), count) << outcome;
    return outcome.peak_memory;
  };
  const Bytes few = peak_with(3);
  EXPECT_LT(peak_with(50).count, (few + mebibytes(2)).count);
}

}  // namespace
}  // namespace judge::e2e
