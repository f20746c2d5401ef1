// `verify --bank` judges a library's test files where they lie.

#include "e2e/harness.h"

namespace judge::e2e {
namespace {

class Library : public JudgeTest {
 protected:
  void SetUp() override {
    write_problem("twice", "{input: 1, output: 2}");
    write("library/lib/two.py", "TWO = 2");
    write("library/tests/a.test.py", mark("twice") + "from lib.two import TWO\nprint(TWO)");
  }

  // Its reference is wrong, which would show if the problem itself were verified.
  void write_problem(const std::string& name, const std::string& test) const {
    write("bank/easy/" + name + "/problem.yaml", "");
    write("bank/easy/" + name + "/tests/a.yaml", "- " + test);
    write("bank/easy/" + name + "/reference.py", "print(0)");
  }

  static std::string mark(const std::string& problem) {
    return "# verification-helper: PROBLEM https://judge.example/problem/" + problem + "\n";
  }

  Outcome verify(Words more = {}) const {
    more.insert(more.begin(), {"verify", "library", "--bank", "bank", "--json"});
    return judge(more);
  }

  // Returns "problem/file:verdict" for each submission.
  static Words verdicts(const Outcome& outcome) {
    Words all;
    const Json report = outcome.json();
    for (const Json& problem : report.at("problems")) {
      for (const Json& file : problem.at("submissions")) {
        all.push_back(problem.at("name").get<std::string>() + "/" +
                      fs::path(file.at("path").get<std::string>()).filename().string() + ":" +
                      file.at("verdict").get<std::string>());
      }
    }
    return all;
  }
};

TEST_F(Library, JudgesEachMarkedFileAndLoadsOnlyTheProblemsNamed) {
  write("bank/broken/problem.yaml", "titel: Broken");
  write("library/README.md", mark("broken"));
  write("library/lib/two.h", "constexpr int two = 2;");
  write("library/tests/b.cpp",
        "#define PROBLEM \"https://judge.example/problem/twice\"\n#ifdef _WIN32\n#define IGNORE\n"
        "#endif\n#include <cstdio>\n#include \"lib/two.h\"\nint main() { printf(\"%d\", two); }");
  Outcome outcome = verify({"--strict"});
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_EQ(verdicts(outcome), (Words{"twice/a.test.py:AC", "twice/b.cpp:AC"}));
  EXPECT_EQ(judge({"verify", "--bank", "bank", "--include", "library"}).status, 0);

  write("library/lib/two.py", "TWO = 3");
  outcome = verify();
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(verdicts(outcome), (Words{"twice/a.test.py:WA", "twice/b.cpp:AC"}));
  EXPECT_EQ(outcome.json()["runs"]["remembered"], 1);
}

TEST_F(Library, AProblemThatIsAlsoAPathIsVerifiedWhole) {
  EXPECT_EQ(verdicts(verify({"bank"})), (Words{"twice/reference.py:WA", "twice/a.test.py:AC"}));
}

TEST_F(Library, ALinkIsJudgedWithTheHeadersBesideIt) {
  write("library/right/t.c",
        "#define PROBLEM \"twice\"\n#include <stdio.h>\n#include \"n.h\"\n"
        "int main() { printf(\"%d\", N); }");
  write("library/right/n.h", "#define N 2");
  write("library/wrong/n.h", "#define N 3");
  fs::create_symlink("../right/t.c", folder() / "library/wrong/t.c");
  fs::create_symlink("gone.c", folder() / "library/wrong/u.test.c");
  const Outcome outcome = verify({"library/right"});
  EXPECT_EQ(verdicts(outcome), (Words{"twice/t.c:AC", "twice/a.test.py:AC", "twice/t.c:WA"}));
  EXPECT_TRUE(outcome.says("leads to no file")) << outcome;
}

TEST_F(Library, AMarkedFileInTheBankIsJudgedUnlessItIsAProblemsOwn) {
  write("bank/mine/x.py", mark("twice") + "print(3)");
  write("bank/easy/twice/reference.py", mark("twice") + "print(0)");
  EXPECT_EQ(verdicts(judge({"verify", "--bank", "bank", "--include", "library", "--json"})),
            (Words{"twice/x.py:WA", "twice/a.test.py:AC"}));
}

TEST_F(Library, IgnoreAndErrorHoldForTheirOwnFile) {
  const std::string near = mark("twice") + "print(2.001)\n";
  write("library/tests/b.py", near + "# competitive-verifier: ERROR 0.01");
  write("library/tests/c.py", near + "# competitive-verifier: IGNORE");
  write("library/tests/d.cpp",
        "#define PROBLEM \"twice\"\n#ifdef __linux__\n#define IGNORE\n#endif");
  const Outcome outcome = verify({"--strict"});
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_EQ(outcome.json()["ignored"].size(), 2U) << outcome;
  write("library/tests/c.py", near);
  EXPECT_EQ(verdicts(verify()), (Words{"twice/a.test.py:AC", "twice/b.py:AC", "twice/c.py:WA"}));
}

TEST_F(Library, NamesEachFileThatItCannotJudge) {
  write("library/absent.py", mark("absent"));
  write("library/b.test.nim", mark("twice"));
  write("library/unmarked.test.py", "");
  write("library/local.py", mark("twice") + "# competitive-verifier: LOCALCASE ./cases\nprint(2)");
  const Outcome outcome = judge({"verify", "library", "--bank", "bank", "--junit", "report.xml"});
  EXPECT_EQ(outcome.status, 0) << outcome;
  for (const char* words :
       {"no problem 'absent'", "in no language", "it names no problem", "LOCALCASE"}) {
    EXPECT_TRUE(outcome.says(words)) << words << outcome;
    EXPECT_PRED2(contains, substitute(read("report.xml"), {{"&#39;", "'"}, {"&apos;", "'"}}),
                 words);
  }
  EXPECT_TRUE(outcome.says("INCOMPLETE")) << outcome;
  EXPECT_EQ(verify({"--strict"}).status, 1);
}

TEST_F(Library, RefusesWhatItCannotReadAfterJudgingTheRest) {
  write("library/b.py", mark("twice") + "# verification-helper: ERROR small");
  write("library/c.py", mark("same"));
  write_problem("same", "{input: 1, output: 1}");
  write_problem("more/same", "{input: 1, output: 1}");
  const Outcome outcome = verify();
  EXPECT_EQ(outcome.status, 2);
  EXPECT_TRUE(outcome.says("b.py:2: ERROR takes") && outcome.says("'same' could be")) << outcome;
  EXPECT_EQ(verdicts(outcome), Words{"twice/a.test.py:AC"});
  EXPECT_EQ(judge({"verify", "library/lib", "--bank", "bank"}).status, 2);
  EXPECT_EQ(judge({"verify", "library/tests", "--bank", "library"}).status, 2);
}

TEST_F(Library, ChangedPicksTheFilesThatReachAChange) {
  write("library/tests/b.py", mark("twice") + "print(2)");
  const auto commit_all = [&] {
    return shell("git init -q && git add -A && git -c user.name=a -c user.email=a@b commit -qm a");
  };
  ASSERT_EQ(commit_all().status, 0);
  EXPECT_EQ(verdicts(verify({"--changed", "HEAD"})), Words{});
  write("library/lib/two.py", "TWO = 3");
  EXPECT_EQ(verdicts(verify({"--changed", "HEAD"})), Words{"twice/a.test.py:WA"});
  write_problem("twice", "{input: 1, output: 3}");
  EXPECT_EQ(verdicts(verify({"--changed", "HEAD"})),
            (Words{"twice/a.test.py:AC", "twice/b.py:WA"}));
}

}  // namespace
}  // namespace judge::e2e
