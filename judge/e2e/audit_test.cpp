#include <csignal>

#include "e2e/harness.h"

namespace judge::e2e {
namespace {

class Audit : public JudgeTest {
 protected:
  // The report of a run that must end with this status, and whose counts must add up.
  Json audit(Words arguments, int status) const {
    arguments.insert(arguments.begin(), "audit");
    arguments.emplace_back("--json");
    const Outcome outcome = judge(arguments);
    EXPECT_EQ(outcome.status, status) << outcome;
    Json report = outcome.json();
    EXPECT_EQ(report["mutants"], report["killed"].get<std::size_t>() +
                                     report["undecided"].get<std::size_t>() +
                                     report["gaps"].size());
    return report;
  }

  static Json with_change(const Json& mutants, std::string_view change) {
    for (const Json& mutant : mutants) {
      if (mutant["change"] == change) return mutant;
    }
    ADD_FAILURE() << change << " is not among " << mutants;
    return {};
  }

  // A source with no include at all would be given the whole library, which is slow.
  void write_reference(std::string_view code) const {
    write("p/reference.cpp", std::string(code) + "\n#include <cstddef>\n");
  }

  void write_function_problem(std::string_view reference, std::string_view cases) const {
    write("p/problem.yaml",
          "limits: {time: 300ms}\nfunction: {signature: int f(int n)}\n"
          "constraints: {n: {range: [0, 100]}}\n");
    write_reference(reference);
    write("p/tests/examples.yaml", cases);
  }
};

TEST_F(Audit, TurnsOneExampleOfConnectFourIntoCasesThatFailEveryWrongSolution) {
  copy("problems/connect-four");
  const std::string examples = read("connect-four/tests/examples.yaml");
  const std::size_t second_case = examples.find("\n  - ", examples.find("\n  - ") + 1);
  fs::remove_all(folder() / "connect-four/tests");
  fs::remove_all(folder() / "connect-four/submissions/accepted");
  fs::remove_all(folder() / "connect-four/submissions/time_limit_exceeded");
  write("connect-four/tests/examples.yaml", examples.substr(0, second_case) + "\n");

  const Json before = audit({"connect-four", "--count", "300"}, 1);
  EXPECT_GT(before["gaps"].size(), 10);
  EXPECT_FALSE(before["passing_solutions"].empty());
  EXPECT_FALSE(fs::exists(folder() / "connect-four/tests/audit.yaml"));

  const Json fixed = audit({"connect-four", "--fix"}, 0);
  EXPECT_LT(fixed["added"].size(), fixed["gaps"].size() / 2);
  const Json after = audit({"connect-four"}, 0);
  EXPECT_EQ(after["gaps"], Json::array());
  EXPECT_EQ(after["passing_solutions"], Json::array());

  const Outcome verified = judge({"verify", "connect-four", "--json"});
  EXPECT_EQ(verified.status, 0) << verified;
  const Json solutions = verified.json()["problems"][0]["submissions"];
  EXPECT_EQ(solutions.size(),
            1 + list_folder(folder() / "connect-four/submissions/wrong_answer").size());
}

class AuditOfTheBank : public Audit, public testing::WithParamInterface<const char*> {};

// A short search, since the default one takes a quarter of a minute.
TEST_P(AuditOfTheBank, FindsNoGap) {
  const Json report = audit({in_source("problems") / GetParam(), "--count", "200"}, 0);
  EXPECT_EQ(report["gaps"], Json::array());
  EXPECT_EQ(report["passing_solutions"], Json::array());
  EXPECT_EQ(report["unreached_bounds"], Json::array());
  EXPECT_EQ(report["unbuilt"], 0);
  EXPECT_GT(report["killed"], 5 * report["undecided"].get<int>());
}

INSTANTIATE_TEST_SUITE_P(FunctionProblems, AuditOfTheBank,
                         testing::Values("grid-game", "tic-tac-toe", "tic-tac-toe-valid",
                                         "connect-four", "connect-four-move"));

TEST_F(Audit, ShowsAGapOnWhichTheChangedSourceReallyFails) {
  const std::string reference = "int f(int n) {\n  if (n > 70) return 1;\n  return 0;\n}\n";
  write_function_problem(reference, "[{input: {n: 0}, output: 0}, {input: {n: 90}, output: 1}]");
  const Json report = audit({"p"}, 1);
  const Json gap = with_change(report["gaps"], "n > 70  ->  n >= 70");
  EXPECT_EQ(gap["line"], 2);
  EXPECT_EQ(gap["input"], Json::parse(R"({"n": 70})"));
  EXPECT_EQ(report["unreached_bounds"],
            Json::parse(R"([{"of": "n", "rule": "range", "bound": 100, "nearest": 90}])"));

  write("mutant.cpp", substitute(read("p/reference.cpp"), {{"n > 70", "n >= 70"}}));
  EXPECT_EQ(judge({"submit", "p", "mutant.cpp"}).status, 0);
  const Outcome fixed = judge({"audit", "p", "--fix"});
  EXPECT_TRUE(fixed.says("2 cases added")) << fixed;
  EXPECT_EQ(judge({"submit", "p", "mutant.cpp"}).status, 1);
}

TEST_F(Audit, AfterAFixReportsOnlyTheBoundsThatAreStillUnreached) {
  write_function_problem("int f(int n) { return n == 100; }", "[{input: {n: 5}, output: 0}]");
  EXPECT_EQ(audit({"p", "--fix"}, 0)["unreached_bounds"],
            Json::parse(R"([{"of": "n", "rule": "range", "bound": 0, "nearest": 5}])"));
}

TEST_F(Audit, ReportsAnAcceptedSolutionThatDisagreesAndStoresNoSuchInput) {
  write_function_problem("int f(int n) { return n == 7 ? 0 : 2 * n; }",
                         "- {input: {n: 1}, output: 2}\n");
  write("p/submissions/accepted/plain.cpp", "#include <cstddef>\nint f(int n) { return n + n; }");
  const Json report = audit({"p", "--fix"}, 1);
  ASSERT_EQ(report["disagreements"].size(), 1) << report;
  EXPECT_EQ(report["disagreements"][0]["input"]["n"], 7);
  EXPECT_FALSE(report["added"].empty());
  EXPECT_EQ(judge({"verify", "p"}).status, 0);
}

TEST_F(Audit, FindsAReferenceThatGivesUpThoughTheCheckerTakesAnyValidAnswer) {
  write("p/problem.yaml",
        "input: n\nconstraints: 1 <= n <= 6\nchecker: {file: checker.py, protocol: testlib}");
  write("p/tests/examples.yaml", "[{input: 2, output: 1}]");
  write("p/checker.py", R"(import sys
n, said, expected = (open(name).read().strip() for name in sys.argv[1:4])
sys.exit(0 if (expected == "NONE" if said == "NONE" else 2 * int(said) == int(n)) else 1))");
  write("p/reference.py", "n = int(input())\nprint('NONE' if n % 2 or n == 4 else n // 2)");
  write("p/submissions/accepted/a.py", "n = int(input())\nprint('NONE' if n % 2 else n // 2)");
  const Json report = audit({"p"}, 1);
  ASSERT_EQ(report["disagreements"].size(), 1U) << report;
  EXPECT_EQ(trim(report["disagreements"][0]["input"].get<std::string>()), "4");
}

TEST_F(Audit, LeavesAnEquivalentMutantUndecidedAndKillsOneThatLoops) {
  write_function_problem(R"(int f(int n) {
  volatile int steps = 0;
  while (n > 0) { n -= 1; steps = steps + 1; }
  if (steps < 0) return 7;
  return steps;
})",
                         "[{input: {n: 0}, output: 0}, {input: {n: 5}, output: 5}]");
  const Json report = audit({"p"}, 0);
  EXPECT_EQ(with_change(report["undecided_mutants"], "steps < 0  ->  false")["line"], 4);
  EXPECT_GE(report["timed_out"], 2);
  EXPECT_EQ(report["exhaustive"], true);
}

TEST_F(Audit, ALoopIsAGapOnlyIfItPassesTheProblemsOwnLimit) {
  write_function_problem(R"(volatile long work;
int f(int n) {
  if (n == 50) for (bool more = true; more; work = 1) more = false;
  return n;
})",
                         "[{input: {n: 1}, output: 1}]");
  const Json gap = with_change(audit({"p"}, 1)["gaps"], "more = false  ->  (dropped)");
  EXPECT_EQ(gap["verdict"], "TLE");
  EXPECT_EQ(gap["input"]["n"], 50);
}

TEST_F(Audit, AnotherAnswerThatTheCheckerTakesIsNoGap) {
  write_function_problem("int f(int n) { return n + 5; }", "[{input: {n: 1}, output: 6}]");
  write("p/checker.cpp", R"(#include <string>
std::string check(int n, int got, int) { return got > n ? "" : "not above n"; })");
  const Json report = audit({"p"}, 0);
  EXPECT_EQ(report["killed"], 1);
  with_change(report["undecided_mutants"], "n + 5  ->  n + 4");
}

TEST_F(Audit, CopesWithMacrosTemplatesAndConstantsAndDropsWhatCannotBeBuilt) {
  write("p/problem.yaml",
        "function: {signature: 'long best(int[] items)'}\n"
        "constraints: {items: {length: [1, 16], items: {one_of: [-1, 2, 3, 2000000000]}}}");
  const fs::path reference = in_source("testdata/audit/contest_style.cpp");
  write("p/reference.cpp", read(reference));
  write("p/tests/examples.yaml", "[{input: {items: [3, -1, 2]}, output: 4}]");
  const Json report = audit({"p", "--count", "200"}, 1);
  EXPECT_EQ(report["warnings"], Json::array());
  EXPECT_EQ(report["unbuilt"], 2);  // Sum has neither <= nor >
  EXPECT_EQ(
      with_change(report["gaps"], "prefix[i] + items[i]  ->  int(prefix[i] + items[i])")["line"],
      30);
  EXPECT_FALSE(contains(report.dump(), "12345"));
}

TEST_F(Audit, TakesATextProblemsInputsFromItsGenerator) {
  write("p/problem.yaml", "title: Cap\n");
  write("p/limit.h", "constexpr int cap = 10;\n");
  write("p/reference.cpp", R"(#include <cstdio>
#include "limit.h"
int main() {
  int n = 0;
  std::scanf("%d", &n);
  std::printf("%d\n", n < cap ? n : cap);
})");
  write("p/tests/examples.yaml", "[{input: '3', output: '3'}]");
  const Json blind = audit({"p"}, 0);
  EXPECT_TRUE(contains(blind["warnings"].dump(), "no generator"));

  write("p/generator.cpp",
        "#include <cstdio>\nint main(int, char** words) { std::puts(words[2]); }");
  const Json gap = with_change(audit({"p", "--count", "300"}, 1)["gaps"], "n < cap  ->  true");
  EXPECT_EQ(gap["line"], 6);
  EXPECT_GT(std::stoi(gap["input"].get<std::string>()), 10);
}

TEST_F(Audit, DefeatsSlowAndWrongSolutionsInEachSubtaskThatCanShowIt) {
  write("p/problem.yaml",
        "limits: {time: 300ms}\ninput: n; a[n]\nconstraints: |\n  1 <= n <= 15000\n  0 <= a[i] <= "
        "99\n");
  write("p/tests/examples.yaml", "sample: true\ncases: [{input: \"2\\n1 99\", output: '99'}]");
  write("p/tests/part1.yaml",
        "points: 40\nconstraints: n <= 5\ncases: [{input: \"1\\n1\", output: '1'}]");
  write("p/tests/part2.yaml", "points: 60\ncases: [{input: \"1\\n2\", output: '2'}]");
  const std::string reads = "input()\na = list(map(int, input().split()))\n";
  write("p/reference.py", reads + "print(max(a))");
  // It fails the sample, which is worth nothing.
  write("p/submissions/rejected/first.py", reads + "print(a[0])");
  // It is quick unless the items ascend.
  write("others/records.py", reads + R"(best = 0
for i, x in enumerate(a):
    if x == max(best, x) and 0 < x < 99:
        sum(y * y for y in a[:i])
    best = max(best, x)
print(best))");
  const Json fixed = audit({"p", "--fix", "--against", "others", "--count", "100"}, 0);
  EXPECT_EQ(fixed["passing_solutions"].size(), 2U) << fixed;
  EXPECT_EQ(judge({"submit", "p", "p/submissions/rejected/first.py", "--json"}).json()["score"], 0);
  const Json slow = judge({"submit", "p", "others/records.py", "--json"}).json();
  EXPECT_EQ(slow["verdict"], "TLE");
  EXPECT_EQ(slow["score"], 40);
  const Outcome verified = judge({"verify", "p"});
  EXPECT_EQ(verified.status, 0) << verified;
  // The small witness is in both subtasks, which must keep agreeing on its answer.
  const Outcome forced = judge({"add", "p", "--force", "--input", "2\n0 1", "--output", "77"});
  EXPECT_EQ(forced.status, 0) << forced;
  for (const char* file : {"p/tests/part1.yaml", "p/tests/part2.yaml"}) {
    EXPECT_PRED2(contains, read(file), "77");
  }
  EXPECT_EQ(judge({"audit", "p", "--against", "nowhere"}).status, 2);
}

TEST_F(Audit, RefusesAReferenceThatFailsACaseOrIsNotInCpp) {
  write_function_problem("int f(int n) { return n + 1; }", "[{input: {n: 1}, output: 3}]");
  const Outcome wrong = judge({"audit", "p"});
  EXPECT_EQ(wrong.status, 3);
  EXPECT_TRUE(wrong.says("the reference gets WA on examples/1")) << wrong;

  fs::rename(folder() / "p/reference.cpp", folder() / "p/reference.py");
  EXPECT_EQ(judge({"audit", "p"}).status, 2);
}

TEST_F(Audit, NamesASolutionThatCannotRunAndRefusesToAuditNothing) {
  write("p/problem.yaml", "name: Twice\n");
  write("p/data/secret/1.in", "1\n");
  write("p/data/secret/1.ans", "2\n");
  write("p/submissions/accepted/twice.py", "print(2 * int(input()))\n");
  write("p/submissions/wrong_answer/old.py", "#!/usr/bin/env python2\nprint 2\n");
  const Outcome outcome = judge({"audit", "p"});
  EXPECT_EQ(outcome.status, 2) << outcome;
  EXPECT_TRUE(outcome.says("old.py: is left out")) << outcome;
}

// Progress shows only on a terminal, which `script` provides.
TEST_F(Audit, ShowsProgressAndOnCtrlCReportsWhatWasFoundAndStoresNothing) {
  write("p/problem.yaml",
        "function: {signature: long f(long n)}\nconstraints: {n: {range: [-1e18, 1e18]}}");
  // `n <= 0` is equivalent, so this search would go on for hours.
  write_reference("long f(long n) { return n < 0 ? -n : n; }");
  write("p/tests/examples.yaml", "[{input: {n: 1}, output: 1}]");
  environment.emplace_back("TERM=xterm");
  Running running =
      start({"script", "-qefc",
             R"(echo $$ > pid; exec "$JUDGE" audit p --fix --count 100000000 --json > report)",
             "/dev/null"});
  const auto has_tried_a_thousand = [&] {
    const std::string shown = running.out_so_far();
    const std::size_t total = shown.rfind("/100000000");
    return total != std::string::npos && total - shown.rfind(' ', total) > 4;
  };
  ASSERT_TRUE(eventually(has_tried_a_thousand));
  kill(std::stoi(read("pid")), SIGINT);
  EXPECT_EQ(running.finish().status, 130);
  const Json report = Json::parse(read("report"));
  EXPECT_EQ(report["interrupted"], true);
  EXPECT_GT(report["killed"], 0);
  EXPECT_LT(with_change(report["gaps"], "n < 0  ->  false")["input"]["n"], 0);
  EXPECT_FALSE(fs::exists(folder() / "p/tests/audit.yaml"));
}

}  // namespace
}  // namespace judge::e2e
