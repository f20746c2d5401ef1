#include "e2e/icpc_fixture.h"

namespace judge::e2e {
namespace {

// A number is told to the first pass, which must get it to the second in letters.
class Passes : public VerifyingTest {
 protected:
  static constexpr const char* right =
      "job, word = input().split()\nprint('x' * int(word) if job == 'hide' else len(word))\n";
  static constexpr const char* checker = R"(import os, sys
given, _, feedback = sys.argv[1:4]
job, word = open(given).read().split()
said = input()
def end(status, message):
    open(feedback + "judgemessage.txt", "a").write(message)
    sys.exit(status)
if job == "hide":
    if not said.isalpha(): end(43, "not letters")
    os.mkdir(feedback + "kept")
    open(feedback + "kept/number", "w").write(word)
    open(feedback + "nextpass.in", "w").write("find " + said + "\n")
    end(42, "")
assert not os.path.exists(feedback + "nextpass.in")
end(42, "") if said == open(feedback + "kept/number").read() else end(43, "another number")
)";
  static constexpr const char* testlib_checker = R"(import sys
job = open(sys.argv[1]).read().split()[0]
said = open(sys.argv[2]).read().strip()
if job == "hide": print("find", said)
sys.exit(0 if (said.isalpha() if job == "hide" else said == open(sys.argv[3]).read().strip()) else 1)
)";

  void SetUp() override {
    write("note/problem.yaml", "passes: 2\n");
    write("note/checker.py", checker);
    write("note/reference.py", right);
    write("note/tests/1.in", "hide 3\n");
    write("note/tests/1.out", "3\n");
  }

  void make_interactive() const {
    fs::remove(folder() / "note/checker.py");
    write(
        "note/interactor.py",
        substitute(checker, {{"said = input()", "print(job, word, flush=True)\nsaid = input()"}}));
  }

  std::string outcome(const std::string& problem, const std::string& source) const {
    const Json result = graded(problem, source)["cases"][0];
    return result.value("verdict", "") + " " + result.value("message", "");
  }

  void expect_right_verdicts(const std::string& problem) const {
    EXPECT_EQ(outcome(problem, right), "AC ");
    EXPECT_TRUE(outcome(problem, "input()\nprint(3)").starts_with("WA pass 1"));
    EXPECT_TRUE(outcome(problem, "input()\nprint('x')").starts_with("WA pass 2"));
  }
};

TEST_F(Passes, AFailureNamesItsPassAndShowsItsInput) {
  expect_right_verdicts("note");
  EXPECT_TRUE(outcome("note", "assert 'hide' in input()\nprint('x')").starts_with("RE pass 2: "));
  write("mine.py", "print('xyz')");
  const Outcome shown = judge({"submit", "note", "mine.py"});
  EXPECT_TRUE(shown.says("pass 2: another number") && shown.says("find xyz")) << shown;
}

TEST_F(Passes, NoFileOutlastsAPass) {
  EXPECT_EQ(outcome("note", R"(import os
job, word = input().split()
if job == "hide": open("memo", "w").write(word)
print("x" if job == "hide" else open("memo").read() if os.path.exists("memo") else 0)
)"),
            "WA pass 2: another number");
}

TEST_F(Passes, AnInteractorMayAskForThem) {
  make_interactive();
  expect_right_verdicts("note");
  write("mine.py", "input()\nprint('xyz')");
  EXPECT_TRUE(judge({"submit", "note", "mine.py"}).says("find xyz"));
}

TEST_F(Passes, APassTooManyOrAfterARefusalIsAJudgeError) {
  write("note/problem.yaml", "");
  EXPECT_TRUE(contains(outcome("note", right), "allows only 1"));
  write("note/problem.yaml", "passes: 3\n");
  const std::string asks = "open('feedback/nextpass.in', 'w').write('hide 1')\n";
  write("note/checker.py", asks + "exit(42)");
  EXPECT_TRUE(outcome("note", right).starts_with("JE pass 3"));
  write("note/checker.py", asks + "exit(43)");
  EXPECT_TRUE(outcome("note", right).starts_with("JE pass 1"));
  fs::remove(folder() / "note/checker.py");
  EXPECT_EQ(judge({"verify", "note"}).status, 2);
}

TEST_F(Passes, AnAddedCaseKeepsTheLastPassesAnswer) {
  ASSERT_EQ(judge({"add", "note", "--input", "hide 5"}).status, 0);
  EXPECT_EQ(judge({"show", "note", "added/1", "--json"}).json()["output"], "5\n");
  EXPECT_EQ(judge({"verify", "note", "--strict"}).status, 0);
}

TEST_F(Passes, RefreshReplacesOnlyAnAnswerThatTheCheckerHoldsAgainstTheReference) {
  write("note/tests/1.out", "a note for the checker\n");
  EXPECT_EQ(judge({"refresh", "note"}).status, 0);
  write("note/checker.py", testlib_checker);
  write("note/problem.yaml", "passes: 2\nchecker: {file: checker.py, protocol: testlib}\n");
  EXPECT_EQ(judge({"refresh", "note", "--write"}).status, 0);
  EXPECT_EQ(read("note/tests/1.out"), "3\n");
}

TEST_F(Passes, RunGoesOnWithTheCheckerAfterTheInteractivePasses) {
  make_interactive();
  write("note/checker.py", checker);
  write("note/problem.yaml", "passes: 2\ninteractive_passes: 1\n");
  EXPECT_EQ(judge({"run", "note", "note/reference.py", "--case", "1"}).status, 0);
  write("mine.py", "input()\nprint('x')");
  EXPECT_TRUE(judge({"run", "note", "mine.py", "--case", "1"}).says("pass 2: another number"));
}

TEST_F(Passes, OnlyTheCurrentFormatCanExportThem) {
  const Outcome legacy = judge({"export", "note", "--to", "old", "--format", "legacy"});
  EXPECT_EQ(legacy.status, 2);
  EXPECT_TRUE(legacy.says("--format 2025-09")) << legacy;
  const auto expect_exported = [&](const std::string& name) {
    const Outcome exported = judge({"export", "note", "--to", name, "--format", "2025-09"});
    ASSERT_EQ(exported.status, 0) << exported;
    expect_right_verdicts(name);
  };
  expect_exported("batch");
  ASSERT_EQ(judge({"import", "batch", "--to", "back"}).status, 0);
  expect_right_verdicts("back");
  write("note/checker.py", testlib_checker);
  write("note/problem.yaml", "passes: 2\nchecker: {file: checker.py, protocol: testlib}\n");
  expect_exported("testlib");
  write("note/problem.yaml", "passes: 2\n");
  make_interactive();
  expect_exported("talk");
}

TEST_F(Passes, PolygonsRunTwiceIsImportedWithOrWithoutAnInteractor) {
  write("polygon/tests/01", "hide 3\n");
  write("polygon/tests/01.a", "3\n");
  write("polygon/check.py", testlib_checker);
  write("polygon/talk.py", R"(import sys
task = open(sys.argv[1]).read().strip()
print(task, flush=True)
said = input()
open(sys.argv[2], "w").write(("find " if "hide" in task else "") + said + "\n")
sys.exit("hide" in task and not said.isalpha())
)");
  const std::string talk = "<interactor><source path='talk.py'/>";
  int count = 0;
  for (const std::string& interactor :
       Words{"", talk + "</interactor>",
             talk + "<runs><run>1</run><run>2</run></runs></interactor>"}) {
    write("polygon/problem.xml", R"(<problem><judging run-count="2"><testset name="tests">
<time-limit>2000</time-limit><memory-limit>268435456</memory-limit><test-count>1</test-count>
<input-path-pattern>tests/%02d</input-path-pattern>
<answer-path-pattern>tests/%02d.a</answer-path-pattern><tests><test/></tests></testset></judging>
<assets><checker><source path="check.py"/></checker>)" +
                                     interactor + "</assets></problem>");
    const std::string name = "twice" + std::to_string(++count);
    const Outcome imported = judge({"import", "polygon", "--to", name});
    ASSERT_EQ(imported.status, 0) << imported;
    expect_right_verdicts(name);
    EXPECT_EQ(contains(read(name + "/problem.yaml"), "interactive_passes: 1"), count == 2);
  }
}

}  // namespace
}  // namespace judge::e2e
