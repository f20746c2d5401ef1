#include "e2e/harness.h"

namespace judge::e2e {
namespace {

// Any proper divisor is right. The solution finds the largest, and so answers 1 for a square.
class Checkers : public JudgeTest {
 protected:
  void pose(bool as_function) const {
    write("p/problem.yaml", as_function ? "function: {signature: int divisor(int n)}\n" : "");
    write("p/tests/a.yaml", "- {input: 12, output: 2}\n- {input: 49, output: 7}\n");
    write("mine.cpp", R"(#include <stdio.h>
int main() {
  int n = 0;
  if (scanf("%d", &n) == 1) printf("%d\n", n % 2 == 0 ? n / 2 : 1);
})");
  }

  void provide(const std::string& fixture, const std::string& name) const {
    write("p/" + name, read(in_source("testdata/checkers/" + fixture)));
  }

  Outcome submit(Words options = {}) const {
    options.insert(options.begin(), {"submit", "p", "mine.cpp", "--json"});
    return judge(options);
  }

  void expect_rulings(const Words& options = {}) const {
    const Outcome outcome = submit(options);
    Json cases = outcome.json()["cases"];
    EXPECT_EQ(cases[0]["verdict"], "AC") << outcome;
    EXPECT_EQ(cases[1]["verdict"], "WA") << outcome;
    EXPECT_EQ(cases[1]["message"], "1 will not do");
  }

  void expect_judge_error(const std::string& cause) const {
    const Outcome outcome = submit({"--case", "a/1"});
    EXPECT_EQ(outcome.status, 3);
    EXPECT_EQ(outcome.json()["verdict"], "JE") << outcome;
    EXPECT_TRUE(outcome.says("the checker p/checker.") && outcome.says(cause)) << outcome;
  }
};

TEST_F(Checkers, Typed) {
  pose(true);
  provide("typed.cpp", "checker.cpp");
  expect_rulings();
  write("p/tests/a.yaml", "- {input: 12, output: 5}\n");
  expect_judge_error("failed");
}

TEST_F(Checkers, Icpc) {
  pose(false);
  provide("icpc.cpp", "checker.cpp");
  expect_rulings();
  expect_rulings({"--isolation", "landlock"});
  pose(true);
  write("p/problem.yaml",
        read("p/problem.yaml") + "checker: {file: checker.cpp, protocol: icpc}\n");
  expect_rulings();
}

TEST_F(Checkers, InPython) {
  provide("icpc.py", "checker.py");
  for (const bool as_function : {false, true}) {
    pose(as_function);
    expect_rulings();
    expect_rulings({"--isolation", "landlock"});
  }
}

TEST_F(Checkers, Testlib) {
  provide("testlib.cpp", "checker.cpp");
  provide("testlib.h", "testlib.h");
  for (const bool as_function : {true, false}) {
    pose(as_function);
    expect_rulings();
  }
  write("p/tests/a.yaml", "- {input: 12, output: 5}\n");
  expect_judge_error("the expected answer is wrong");
  fs::remove(folder() / "p/testlib.h");
  expect_judge_error("testlib.h");
}

TEST_F(Checkers, TestlibAfterAnInteractor) {
  pose(false);
  provide("testlib.cpp", "checker.cpp");
  provide("testlib_interactor.cpp", "interactor.cpp");
  provide("testlib.h", "testlib.h");
  expect_rulings();
}

TEST_F(Checkers, ABrokenOneIsTheProblemsFault) {
  pose(false);
  const std::vector<std::pair<std::string, std::string>> checkers{
      {"int main() { return }", "does not compile"},
      {"int main() {}", "42 is right and 43 wrong"},
      {"int main() { __builtin_abort(); }", "aborted"}};
  for (const auto& [source, cause] : checkers) {
    write("p/checker.cpp", source);
    expect_judge_error(cause);
  }
}

TEST_F(Checkers, AnExceptionIsNoRulingThoughItsStatusIsTestlibsForWrong) {
  pose(false);
  write("p/problem.yaml", "checker: {file: checker.py, protocol: testlib}\n");
  write("p/checker.py", "1 / 0\n");
  expect_judge_error("ZeroDivisionError");
  write("p/checker.py", "def broken(:\n");
  expect_judge_error("does not compile");
}

TEST_F(Checkers, OneThatHangsIsStopped) {
  pose(false);
  write("p/checker.py", "import time\ntime.sleep(600)\nexit(42)\n");
  expect_judge_error("slept or was blocked");
}

TEST_F(Checkers, ItsFailureOutranksAnEarlierWrongAnswer) {
  pose(false);
  write("p/checker.py", "exit(43 if input() == '6' else 1)\n");
  const Json report = submit().json();
  EXPECT_EQ(report["cases"][0]["verdict"], "WA");
  EXPECT_EQ(report["verdict"], "JE");
}

TEST_F(Checkers, MayGiveAShareOfACase) {
  pose(false);
  write("p/tests/a.yaml", "points: 40\nscoring: sum\ncases:\n" + read("p/tests/a.yaml"));
  const auto give = [&](const std::string& share) {
    write("p/checker.py", "import sys\nopen(sys.argv[3] + 'score_multiplier.txt', 'w').write('" +
                              share + "')\nsys.exit(42)\n");
  };
  give("0.25");
  EXPECT_EQ(submit().json()["score"], 10);
  for (const char* share : {"1.5", "-1", "nan", "half"}) {
    give(share);
    expect_judge_error("score");
  }
  write("p/problem.yaml", "checker: {file: checker.py, protocol: testlib}\n");
  write("p/checker.py", "import sys\nsys.stderr.write('points 15 fair')\nsys.exit(7)\n");
  EXPECT_EQ(submit().json()["score"], 30);
}

TEST_F(Checkers, ValidatorsSpeakTheProtocolsToo) {
  pose(false);
  const auto status_of_adding = [&](const std::string& input) {
    return judge({"add", "p", "--input", input, "--output", "2"}).status;
  };
  write("p/validator.py", "assert int(input()) > 3\nexit(42)\n");
  EXPECT_EQ(status_of_adding("4"), 0);
  EXPECT_EQ(status_of_adding("2"), 1);
  write("p/validator.py", "exit(0 if int(input()) > 3 else 3)\n");
  EXPECT_EQ(status_of_adding("6"), 3);
  write("p/problem.yaml", "validator: {file: validator.py, protocol: testlib}\n");
  EXPECT_EQ(status_of_adding("6"), 0);
  EXPECT_EQ(status_of_adding("2"), 1);
}

TEST_F(Checkers, FullPointsAreAcceptedByEveryCommand) {
  pose(true);
  write("p/problem.yaml", read("p/problem.yaml") + "constraints: {n: {range: [4, 9]}}\n" +
                              "checker: {file: checker.py, protocol: testlib, full_points: 1}\n");
  write("p/tests/a.yaml", "- {input: 4, output: 2}\n");
  write("p/reference.cpp", "int divisor(int n) { return n / 2; }\n");
  write("p/checker.py", "import sys\nsys.stderr.write('points 1')\nsys.exit(7)\n");
  for (const Words& call : std::vector<Words>{{"add", "p", "--input", "6"},
                                              {"generate", "p", "--count", "2"},
                                              {"stress", "p", "mine.cpp"},
                                              {"verify", "p"}}) {
    const Outcome outcome = judge(call);
    EXPECT_EQ(outcome.status, 0) << outcome;
  }
}

TEST_F(Checkers, MayPrintATraceThatItCaught) {
  pose(false);
  write("p/checker.py",
        "import traceback\ntry: 1 / 0\nexcept Exception: traceback.print_exc()\nexit(43)\n");
  EXPECT_EQ(submit().json()["verdict"], "WA");
}

}  // namespace
}  // namespace judge::e2e
