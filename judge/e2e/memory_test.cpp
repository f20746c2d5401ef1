// `verify`, `audit` and `grade` repeat no run, and give no result that a fresh run would not.

#include <fmt/format.h>

#include <csignal>
#include <list>

#include "base/random.h"
#include "e2e/doubler.h"

namespace judge::e2e {
namespace {

class Remembering : public DoublerTest {
 protected:
  Remembering() {
    environment.insert(environment.end(), {"JUDGE_CACHE=" + cache.string(), "PATH=/usr/bin:/bin"});
  }

  // "0: made 2, remembered 4", with the exit status first.
  std::string runs_of(Words arguments) const {
    arguments.emplace_back("--json");
    const Outcome outcome = judge(arguments);
    const Json runs = outcome.json().at("runs");
    return fmt::format("{}: made {}, remembered {}", outcome.status, runs.value("made", -1),
                       runs.value("remembered", -1));
  }

  std::string verified() const { return runs_of({"verify", "p", "-j", "1"}); }

  void write_package(const std::string& settings, int cases) const {
    write("q/problem.yaml", "{problem_format_version: 2025-09, name: Twice, " + settings + "}");
    for (int n = 1; n <= cases; ++n) {
      write(fmt::format("q/data/secret/{}.in", n), fmt::format("{}\n", n));
      write(fmt::format("q/data/secret/{}.ans", n), fmt::format("{}\n", 2 * n));
    }
    write("q/submissions/accepted/right.py", "print(2 * int(input()))");
  }

  const fs::path cache = folder() / "cache";
};

TEST_F(Remembering, OnlyNewRunsAreMadeWhereverTheProblemLies) {
  write("p/tests/more.yaml", "{points: 10, scoring: sum, cases: [{input: 2, output: 4}]}");
  write("p/submissions/run_time_error/crash.py", "raise ValueError()");
  EXPECT_EQ(verified(), "0: made 4, remembered 0");
  EXPECT_TRUE(ends(0, {"verify", "p"}, {"remembered 4 of 4 runs"}));
  write("p/tests/more.yaml",
        "{points: 10, scoring: sum, cases: [{input: 3, output: 6}, {input: 2, output: 4}]}");
  EXPECT_EQ(verified(), "0: made 2, remembered 4");
  EXPECT_EQ(runs_of({"verify", "p", "--fresh"}), "0: made 6, remembered 0");
  fs::rename(folder() / "p", folder() / "moved");
  EXPECT_EQ(runs_of({"verify", "moved"}), "0: made 0, remembered 6");
}

TEST_F(Remembering, AFailureOfVerifyIsNeverRemembered) {
  write("p/tests/more.yaml", "- {input: 2, output: 4}");
  write("p/submissions/wrong_answer/two.py", "print(2)");
  EXPECT_EQ(verified(), "0: made 4, remembered 0");
  fs::rename(folder() / "p/submissions/wrong_answer", folder() / "p/submissions/accepted");
  EXPECT_EQ(verified(), "1: made 1, remembered 3");
  EXPECT_EQ(verified(), "1: made 1, remembered 3");
  EXPECT_TRUE(ends(1, {"verify", "p"}, {"expected  4"}));
}

TEST_F(Remembering, ARunUnderAShellsLimitServesNoOtherShell) {
  ASSERT_EQ(shell(R"(ulimit -f 100000; "$JUDGE" verify p)").status, 0);
  EXPECT_EQ(verified(), "0: made 1, remembered 0");
}

TEST_F(Remembering, ASavedGradeIsNotKeptAfterANarrowPass) {
  write("p/problem.yaml", "limits: {time: 800ms}");
  write("class/ann.py", "import time\nwhile time.process_time() < 0.42: pass\nprint(2)");
  for (int round = 0; round < 2; ++round) {
    EXPECT_EQ(runs_of({"grade", "p", "class", "--out", "out"}), "0: made 1, remembered 0");
  }
}

TEST_F(Remembering, NeitherANarrowPassNorAJudgeErrorIsRemembered) {
  write("p/problem.yaml", "limits: {time: 600ms}");
  write("p/reference.py", "import time\nwhile time.process_time() < 0.35: pass\nprint(2)");
  EXPECT_EQ(verified(), "0: made 1, remembered 0");
  EXPECT_EQ(verified(), "0: made 1, remembered 0");
  write("p/checker.py", "exit(1)");
  write("class/ann.py", "print(2)");
  for (int round = 0; round < 2; ++round) {
    EXPECT_EQ(runs_of({"grade", "p", "class", "--out", "out"}), "3: made 1, remembered 0");
  }
}

TEST_F(Remembering, ATimeoutStopsASolutionOnlyWhereItSettlesTheRule) {
  write_package("limits: {time_limit: 0.2}", 3);
  write("q/submissions/rejected/slow.py", "while True: pass");
  EXPECT_EQ(runs_of({"verify", "q", "-j", "1"}), "0: made 4, remembered 0");
  EXPECT_EQ(runs_of({"verify", "q", "-j", "4"}), "0: made 0, remembered 4");
  write("q/submissions/time_limit_exceeded/slow.py", "n = input()\nwhile n < '3': pass\nprint(0)");
  EXPECT_TRUE(ends(1, {"verify", "q"}, {"expected TLE, got WA on secret/3"}));
}

TEST_F(Remembering, TheRunsThatDeriveATimeLimitServeEveryCommand) {
  write_package("", 2);
  EXPECT_TRUE(ends(0, {"submit", "q", "p/reference.py"}));
  EXPECT_EQ(runs_of({"verify", "q"}), "0: made 0, remembered 2");
  EXPECT_EQ(runs_of({"verify", "q", "--fresh"}), "0: made 2, remembered 0");
}

TEST_F(Remembering, AModuleOfAVirtualEnvironmentCounts) {
  ASSERT_EQ(shell("chmod 755 . && /usr/bin/python3 -m venv --without-pip venv").status, 0);
  environment.push_back("PATH=" + (folder() / "venv/bin").string() + ":/usr/bin:/bin");
  const fs::path module = list_folder(folder() / "venv/lib").at(0) / "site-packages/shapes.py";
  write(module, "SIZE = 5");
  write("p/draw.py", "import shapes; print(shapes.SIZE)");
  write("p/tests/made.yaml", "generate: [{generator: draw.py}]");
  ASSERT_TRUE(ends(0, {"refresh", "p", "--write"}));
  EXPECT_EQ(verified(), "0: made 2, remembered 0");
  write(module, "SIZE = 5");
  EXPECT_EQ(verified(), "0: made 0, remembered 2");
  const auto date = fs::last_write_time(module);
  write(module, "SIZE = 6");
  fs::last_write_time(module, date);
  EXPECT_TRUE(ends(1, {"verify", "p"}, {"is not the one in tests.lock"}));
}

TEST_F(Remembering, RecipeCasesShareADescriptor) {
  write("p/draw.c", "int main(int count, char** words) { __builtin_puts(words[1]); }");
  write("p/tests/made.yaml", "generate: [{generator: draw.c, arguments: ['{seed}'], count: 150}]");
  for (int round = 0; round < 2; ++round) {
    const Outcome outcome = shell(R"(ulimit -n 100; "$JUDGE" submit p p/reference.py -j 1)");
    EXPECT_TRUE(outcome.says("151/151")) << outcome;
  }
}

TEST_F(Remembering, AStudentIsShownOnlyTheirOwnFilesName) {
  for (const char* name : {"class/ann.py", "class/bob.py"}) write(name, "raise ValueError()");
  EXPECT_EQ(runs_of({"grade", "p", "class", "--out", "out", "-j", "1"}), "0: made 1, remembered 1");
  const std::string saved = read(list_folder(folder() / "out/results").at(1));
  EXPECT_TRUE(contains(saved, "Traceback") && !contains(saved, "ann.py")) << saved;
  EXPECT_EQ(runs_of({"grade", "p", "class", "--out", "out"}), "0: made 0, remembered 2");
  EXPECT_EQ(runs_of({"grade", "p", "class", "--out", "out", "--fresh"}), "0: made 2, remembered 0");
}

TEST_F(Remembering, AuditRemembersTheRunsOnTheCases) {
  write("p/submissions/wrong_answer/zero.py", "print(0)");
  const Words audit{"audit", "p", "--against", "p/submissions/wrong_answer/zero.py"};
  ASSERT_TRUE(ends(0, audit));
  EXPECT_EQ(runs_of({"verify", "p"}), "0: made 1, remembered 1");
}

TEST_F(Remembering, ADamagedOrFullCacheCostsOnlyTime) {
  write("p/draw.py", "print(7)");
  write("p/tests/made.yaml", "generate: [{generator: draw.py}]");
  ASSERT_TRUE(ends(0, {"refresh", "p", "--write"}));
  EXPECT_EQ(verified(), "0: made 2, remembered 0");
  for (const auto& entry : fs::recursive_directory_iterator(cache)) {
    if (entry.path().filename() == "cases") write_file(entry, "8\n16\n");
  }
  EXPECT_EQ(verified(), "0: made 0, remembered 2");
  for (const auto& entry : fs::recursive_directory_iterator(cache)) {
    if (entry.is_regular_file()) fs::resize_file(entry, fs::file_size(entry) / 2);
  }
  EXPECT_EQ(verified(), "0: made 2, remembered 0");
  EXPECT_EQ(verified(), "0: made 0, remembered 2");

  for (const std::string options : {"ro", "size=8k", "nr_inodes=3"}) {
    const Outcome outcome = start({"unshare", "-Urm", "sh", "-ec",
                                   "mount -t tmpfs -o " + options + R"( cache "$JUDGE_CACHE"
                                   "$JUDGE" verify p; "$JUDGE" verify p)"})
                                .finish();
    EXPECT_EQ(outcome.status, 0) << options << ": " << outcome;
  }
}

TEST_F(Remembering, JudgesShareACacheAndSurviveEachOthersDeath) {
  std::string cases;
  for (int n = 2; n <= 20; ++n) cases += fmt::format("- {{input: {}, output: {}}}\n", n, 2 * n);
  write("p/tests/more.yaml", cases);
  std::list<Running> judges;
  for (int i = 0; i < 4; ++i) {
    judges.emplace_back(Words{judge_program(), "verify", "p"}, folder(), environment);
  }
  ASSERT_TRUE(eventually([&] { return fs::exists(cache / "builds/results.sqlite"); }));
  kill(judges.front().pid(), SIGKILL);
  judges.pop_front();
  for (Running& running : judges) {
    const Outcome outcome = running.finish();
    EXPECT_EQ(outcome.status, 0) << outcome;
  }
  EXPECT_EQ(verified(), "0: made 0, remembered 20");
}

// Each edit replaces some text in a file, or with no `file` renames a path, and can be undone.
struct Edit {
  std::string file;
  std::string before;
  std::string after;
};

class RandomEdits : public Remembering {
 protected:
  void SetUp() override {
    write("p/problem.yaml",
          "input: n\nconstraints: n <= 9\nlimits: {time: 5s, memory: 256MiB}\ncompare: tokens\n");
    write("p/tests/a.yaml", "points: 30\nscoring: sum\ncases:\n- {input: 1, output: 2}\n");
    write("p/tests/b.yaml", "points: 70\ncases:\n- {input: 7, output: 14}\n");
    write("p/validator.py", "exit(42 if int(input()) < 8 else 43)");
    write("spare/checker.py",
          "import sys\nexit(42 if int(input()) >= int(open(sys.argv[2]).read()) else 43)");
    write("p/reference.py", "import factor\nprint(factor.FACTOR * int(input()))");
    write("p/factor.py", "FACTOR = 2");
    write("p/submissions/wrong_answer/more.py", "n = int(input())\nprint(2 * n + (n > 1))");
    write("p/submissions/accepted/spaced.py",
          "room = bytearray(b'x') * 50_000_000\nprint('', 2 * int(input()))");
    write("class/ann.c", R"(#include <stdio.h>
#include "offset.h"
int main(void) { int n; scanf("%d", &n); printf("%d\n", FACTOR * n + OFFSET); })");
    write("lib/offset.h", "#define OFFSET 0\n");
    write("class/bob.py", "print(2 // (7 - int(input())) + 2)");
    write("languages.yaml", "include: lib\nc: {extra_flags: -DFACTOR=2}");
    environment.push_back("JUDGE_LANGUAGES=" + (folder() / "languages.yaml").string());
  }

  void toggle(Edit& edit) const {
    if (edit.file.empty()) {
      fs::rename(folder() / edit.before, folder() / edit.after);
    } else {
      const std::string text = read(edit.file);
      ASSERT_TRUE(contains(text, edit.before)) << edit.file << " lacks " << edit.before;
      const auto date = fs::last_write_time(folder() / edit.file);
      write(edit.file, substitute(text, {{edit.before, edit.after}}));
      fs::last_write_time(folder() / edit.file, date);
    }
    std::swap(edit.before, edit.after);
  }

  static void drop_measurements(Json& json) {
    for (const char* key : {"runs", "graded", "reused", "slowest_ms", "peak_kib", "ms", "cached",
                            "cpu_ms", "wall_ms", "memory_kib"}) {
      if (json.is_object()) json.erase(key);
    }
    if (!json.is_structured()) return;
    for (Json& part : json) drop_measurements(part);
  }

  Json findings_of(Words arguments) const {
    arguments.emplace_back("--json");
    const Outcome outcome = judge(arguments);
    Json json = outcome.json();
    drop_measurements(json);
    return {outcome.status, json};
  }

  // Returns what both commands found. The fresh ones leave the cache and the results alone.
  Json expect_fresh_findings() {
    Json found{findings_of({"verify", "p"}), findings_of({"grade", "p", "class", "--out", "kept"})};
    environment.push_back("JUDGE_CACHE=" + (folder() / "other").string());
    const Json fresh{findings_of({"verify", "p", "--fresh"}),
                     findings_of({"grade", "p", "class", "--out", "new", "--fresh"})};
    environment.pop_back();
    EXPECT_EQ(found, fresh);
    return found;
  }
};

TEST_F(RandomEdits, NeverMakeARememberedResultDifferFromAFreshOne) {
  std::vector<Edit> edits{
      {"p/tests/a.yaml", "output: 2}", "output: 3}"},
      {"p/tests/b.yaml", "input: 7", "input: 6"},
      {"p/tests/a.yaml", "cases:\n", "cases:\n- {input: 3, output: 6}\n"},
      {"p/tests/a.yaml", "points: 30", "points: 50"},
      {"p/problem.yaml", "n <= 9", "n <= 5"},
      {"p/problem.yaml", "256MiB", "40MiB"},
      {"p/problem.yaml", "compare: tokens", "compare: exact"},
      {"p/validator.py", "< 8", "< 7"},
      {"p/factor.py", "2", "3"},
      {"lib/offset.h", " 0", " 1"},
      {"languages.yaml", "=2", "=3"},
      {"", "spare/checker.py", "p/checker.py"},
      {"", "class/bob.py", "class/cat.py"},
      {"", "p/submissions/wrong_answer", "p/submissions/run_time_error"},
  };
  Random random(1);
  Json last = expect_fresh_findings();
  ASSERT_EQ(last[0][0], 0) << last;
  while (!edits.empty()) {
    std::swap(edits[random.below(edits.size())], edits.back());
    Edit edit = edits.back();
    edits.pop_back();
    SCOPED_TRACE(edit.file + ": " + edit.after);
    toggle(edit);
    const Json now = expect_fresh_findings();
    ASSERT_NE(now, last) << "this edit shows nothing";
    // `verify` makes a failing solution's runs again, so only a sound problem tests its memory.
    if (now[0][0] == 0 && edit.file.starts_with("p/") && random.one_in(2)) {
      last = now;
      continue;
    }
    toggle(edit);
    EXPECT_EQ(findings_of({"verify", "p"}), last[0]);
    EXPECT_EQ(findings_of({"grade", "p", "class", "--out", "kept"}), last[1]);
  }
}

}  // namespace
}  // namespace judge::e2e
