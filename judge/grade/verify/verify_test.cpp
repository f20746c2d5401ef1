#include "grade/verify/verify.h"

#include <gtest/gtest.h>

#include "base/temp_dir.h"
#include "base/text_testing.h"
#include "grade/submit.h"
#include "grade/time_limit.h"

namespace judge {
namespace {

using std::chrono::milliseconds;

// Doubling a number, in two cases worth 10 each, with programs in Python.
class Doubling : public testing::Test {
 protected:
  Doubling() {
    problem.groups = {{.name = "g", .points = 20, .scoring = Scoring::sum}};
    problem.cases = {{.id = "g/1", .input = {Blob("1\n")}, .output = {Blob("2\n")}, .sample = true},
                     {.id = "g/2", .input = {Blob("5\n")}, .output = {Blob("10\n")}}};
    problem.score_tree = flat_score_tree(problem, ScoreNode::Points::shares);
    problem.reference = program("reference.py", "print(2 * int(input()))");
  }

  fs::path program(const std::string& name, std::string_view text) const {
    write_file(problem.folder / name, text);
    return problem.folder / name;
  }

  void add_solution(std::string_view text, Verdict verdict) {
    problem.solutions.push_back({program("known.py", text), {Expectation{.required = {verdict}}}});
  }

  // The checker gives a right answer `most` points, and any other `least`.
  void add_checker(const std::string& least, const std::string& most) {
    problem.checkers = {
        {program("checker.py",
                 "import sys\nright = open('output').read() == open('answer').read()\n"
                 "print('points', " +
                     most + " if right else " + least + ", file=sys.stderr)\nsys.exit(7)\n"),
         Protocol::testlib}};
  }

  Verification verified(const VerifyOptions& options = {}) {
    VerifyOutcome outcome;
    verify(problem, builder, {}, outcome, options);
    return outcome.verification;
  }

  Grade submitted(std::string_view text, SubmitRequest request = {}) {
    request.submission.path = program("mine.py", text);
    return submit(problem, request, builder, {});
  }

  TempDir top;
  Problem problem{.name = "doubling", .folder = top.path() / "doubling"};
  Builder builder{choose_isolation(parse_isolation("auto")), top.path() / "cache"};
};

TEST_F(Doubling, VerifyNamesTheSolutionThatDoesNotEarnItsVerdict) {
  add_solution("print(2)", Verdict::runtime_error);
  const Verification report = verified();
  ASSERT_EQ(report.solutions.size(), 2);
  EXPECT_TRUE(report.solutions[0].ok);
  ASSERT_EQ(report.errors.size(), 1);
  EXPECT_TRUE(says(describe(report.errors[0]), "known.py: expected RE, got WA on g/2"));
}

TEST_F(Doubling, VerifyWantsASolutionThatProvesTheCases) {
  problem.reference.reset();
  EXPECT_TRUE(says(verified().errors.at(0).message, "has no reference solution"));
}

TEST_F(Doubling, VerifyGoesOnAfterAWrongAnswer) {
  add_solution("print(0)", Verdict::wrong_answer);
  problem.groups[0].points.reset();
  problem.score_tree = flat_score_tree(problem, ScoreNode::Points::shares);
  EXPECT_EQ(verified().solutions.at(1).grade.cases.back().verdict, Verdict::wrong_answer);
}

TEST_F(Doubling, VerifyWarnsOfARepeatedInputUnlessASampleHasIt) {
  problem.cases[1].input = problem.cases[0].input;
  problem.cases[1].output = problem.cases[0].output;
  EXPECT_TRUE(verified().warnings.empty());
  problem.cases[0].sample = false;
  EXPECT_TRUE(says(verified().warnings.at(0).message, "g/2 has the same input as g/1"));
}

TEST_F(Doubling, ThoroughWarnsOfAStrictCheckerAndALaxValidator) {
  problem.checkers = {{program("checker.py",
                               "import sys\nsys.exit(42 if sys.stdin.read() == "
                               "open(sys.argv[2]).read() else 43)\n")}};
  problem.validators = {{program("validator.py",
                                 "import re, sys\nsys.exit(42 if re.fullmatch('0*[1-9]\\n', "
                                 "sys.stdin.read()) else 43)\n")}};
  const Verification report = verified({.is_thorough = true});
  ASSERT_EQ(report.warnings.size(), 2);
  EXPECT_TRUE(says(report.warnings[0].message, "a leading zero"));
  EXPECT_TRUE(says(report.warnings[1].message, "does not accept a right answer"));
}

TEST_F(Doubling, ThoroughSanitizesASolutionWhoseRuleOnlyPermitsAcceptance) {
  const char* overflows = R"(#include <stdio.h>
    int main(void) { volatile int n; scanf("%d", &n); printf("%d", 2 * n); n += 2147483647; })";
  problem.solutions = {{program("known.c", overflows), {{.permitted = {Verdict::accepted}}}}};
  EXPECT_TRUE(says(verified({.is_thorough = true}).errors.at(0).message, "under sanitizers"));
}

TEST_F(Doubling, SubmitRunsOnlyTheChosenCases) {
  EXPECT_EQ(submitted("print(2)").score, 10);
  EXPECT_EQ(submitted("print(2)", {.samples_only = true}).verdict, Verdict::accepted);
  EXPECT_EQ(submitted("print(2)", {.case_ids = {"g/2"}}).cases.size(), 1);
  EXPECT_THROW(submitted("print(2)", {.case_ids = {"g/3"}}), InputError);
}

TEST_F(Doubling, OnePointOfAnUnstatedMostGivesNoScore) {
  add_checker("1", "10");
  const Grade grade = submitted("print(0)");
  EXPECT_EQ(grade.verdict, Verdict::judge_error);
  EXPECT_EQ(grade.score, 0);
  EXPECT_TRUE(says(grade.cases.at(0).message, "checker.full_points"));

  problem.checkers[0].full_points = 10;
  EXPECT_EQ(submitted("print(0)").score, 2);
}

TEST_F(Doubling, ATimeLimitIsDerivedOnlyWhereTheUserGivesNone) {
  add_solution("print(2 * int(input()))", Verdict::accepted);
  problem.solutions[0].bounds_time_limit = true;
  problem.terms.time_limit_rule = {.step = std::chrono::minutes(1)};
  settle_limits(problem, builder, {.time_limit = milliseconds(1500)});
  EXPECT_EQ(problem.limits.time, milliseconds(1500));
  settle_limits(problem, builder, {});
  EXPECT_EQ(problem.limits.time, std::chrono::minutes(1));
  EXPECT_FALSE(problem.terms.time_limit_rule);
}

// The margins are absurd, so that no machine's speed decides these two tests.
TEST_F(Doubling, VerifyHoldsASolutionToTheMarginBelowTheTimeLimit) {
  add_solution("print(2 * int(input()))", Verdict::accepted);
  problem.terms.time_margins = {.below = 1e6};
  EXPECT_TRUE(verified().errors.empty());
  problem.solutions[0].timed_parts = {"g/2"};
  EXPECT_TRUE(says(verified().errors.at(0).message, "on g/2, and the time limit of 2"));
}

TEST_F(Doubling, VerifyHoldsASolutionToTheMarginAboveTheTimeLimit) {
  problem.limits.time = milliseconds(300);
  problem.terms.time_margins = {.above = 100};
  add_solution("import time\nwhile time.process_time() < 0.4: pass", Verdict::time_limit);
  problem.solutions[0].slow_parts = {"*"};
  EXPECT_TRUE(says(verified().errors.at(0).message, "must take 100 times the time limit"));
  problem.terms.time_margins = {.above = 1.1};
  program("known.py", "while True: pass");
  EXPECT_TRUE(verified().errors.empty());
}

TEST(TimeLimit, IsRoundedUpToAtLeastOneStep) {
  const TimeLimitRule rule{.multiplier = 2, .step = milliseconds(500)};
  EXPECT_EQ(time_limit_for(rule, Duration()), milliseconds(500));
  EXPECT_EQ(time_limit_for(rule, milliseconds(500)), milliseconds(1000));
  EXPECT_EQ(time_limit_for(rule, milliseconds(501)), milliseconds(1500));
}

}  // namespace
}  // namespace judge
