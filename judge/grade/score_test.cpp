#include "grade/score.h"

#include "grade/grades_testing.h"
#include "grade/points.h"

#include <gtest/gtest.h>

namespace judge {
namespace {

class Score : public testing::Test, protected MadeUpGrade {
 protected:
  Ruling settled(double points) const {
    Ruling ruling{.verdict = Verdict::wrong_answer, .points = points};
    settle_share(problem, problem.cases.back(), ruling);
    return ruling;
  }
};

TEST_F(Score, WithNoPointsItIsAllOrNothing) {
  add({.name = "a"}, "AC AC");
  EXPECT_EQ(tallied().score, 100);
  add({.name = "b"}, "AC WA");
  EXPECT_EQ(tallied().score, 0);
  EXPECT_EQ(tallied().max_score, 100);
}

TEST_F(Score, TheFirstFailureDecidesUnlessTheJudgeFailed) {
  add({.name = "a"}, "AC RE WA");
  add({.name = "b"}, "TLE SKIP");
  EXPECT_EQ(tallied().verdict, Verdict::runtime_error);
  add({.name = "c"}, "JE");
  EXPECT_EQ(tallied().verdict, Verdict::judge_error);
}

TEST_F(Score, CasesThatDidNotRunAreNoPass) {
  add({.name = "a", .points = 10}, "AC SKIP");
  EXPECT_EQ(tallied().verdict, Verdict::skipped);
  EXPECT_EQ(tallied().score, 0);
}

TEST_F(Score, EachRuleCombinesShares) {
  add({.name = "unscored"}, "WA");
  add({.name = "all", .points = 8}, "AC 0.5");
  add({.name = "sum", .points = 8, .scoring = Scoring::sum}, "AC 0.5 WA WA");
  add({.name = "min", .points = 8, .scoring = Scoring::min}, "AC 0.5 0.25");
  const Grade grade = tallied();
  std::vector<double> scores;
  scores.reserve(grade.groups.size());
  for (const GroupResult& group : grade.groups) scores.push_back(group.score);
  EXPECT_EQ(scores, (std::vector<double>{0, 0, 3, 2}));
  EXPECT_EQ(grade.score, 5);
  EXPECT_EQ(grade.max_score, 24);
}

TEST_F(Score, AWholeNumberOfPointsIsExact) {
  for (int count = 1; count <= 60; ++count) {
    for (int right = 0; right <= count; ++right) {
      std::string cases;
      for (int i = 0; i < count; ++i) cases += i < right ? "AC " : "WA ";
      MadeUpGrade made;
      made.add({.name = "g", .points = count, .scoring = Scoring::sum}, cases);
      ASSERT_EQ(made.tallied().score, right) << "of " << count;
    }
  }
}

TEST_F(Score, DecimalsAddAsDecimals) {
  add({.name = "a", .points = 0.1}, "AC");
  add({.name = "b", .points = 0.2}, "AC");
  EXPECT_EQ(tallied().max_score, 0.3);
  add({.name = "c", .points = 3, .scoring = Scoring::min}, "0.1");
  EXPECT_EQ(tallied().groups[2].score, 0.3);
  EXPECT_EQ(exact_score(100.0 / 3), 100.0 / 3);
}

TEST_F(Score, EqualPartsOfAWorthAddUpToIt) {
  add({.name = "a", .points = 100}, "AC AC AC AC AC AC AC AC AC AC AC");
  problem.score_tree = {.parts = {{.group = 0}}, .accepted_score = 100.0 / 11};
  EXPECT_EQ(tallied().score, 100);
}

TEST_F(Score, AGroupMayRequireOneThatRunsLater) {
  add({.name = "a", .points = 1, .required = {"b"}}, "AC");
  add({.name = "b", .points = 2}, "WA");
  EXPECT_EQ(tallied().score, 0);
}

TEST_F(Score, ARequiredGroupMustPassItsOwnCases) {
  add({.name = "a", .points = 1, .scoring = Scoring::sum}, "AC WA");
  add({.name = "b", .points = 2, .required = {"a"}}, "AC");
  add({.name = "c", .points = 4, .required = {"b"}}, "AC");
  EXPECT_EQ(tallied().score, 4.5);
  EXPECT_EQ(tallied().groups[1].message, "no points, since a did not pass");
}

TEST_F(Score, OnlyAScoredSumIsWorthFinishingAfterAFailure) {
  add({.points = 1}, "AC");
  add({.points = 1, .scoring = Scoring::min}, "AC");
  add({.scoring = Scoring::sum}, "AC");
  add({.points = 1, .scoring = Scoring::sum}, "AC");
  for (std::size_t i = 0; i < 4; ++i) EXPECT_EQ(is_lost_by_one_failure(problem, i), i < 3);
}

TEST_F(Score, ACheckersPointsBecomeAShare) {
  add({.points = 40, .scoring = Scoring::sum}, "AC AC");
  EXPECT_EQ(settled(0).verdict, Verdict::wrong_answer);
  EXPECT_EQ(settled(5).share, 0.25);
  EXPECT_EQ(settled(5).verdict, Verdict::wrong_answer);
  EXPECT_EQ(settled(20).verdict, Verdict::accepted);
  EXPECT_EQ(settled(21).verdict, Verdict::judge_error);
}

TEST_F(Score, PointsThatCouldBeAShareAreRefusedWhereThatMatters) {
  add({.points = 40, .scoring = Scoring::sum}, "AC AC");
  EXPECT_EQ(settled(0.5).verdict, Verdict::judge_error);
  EXPECT_EQ(settled(1).verdict, Verdict::judge_error);
  add({.points = 2, .scoring = Scoring::sum}, "AC AC");
  EXPECT_EQ(settled(0.5).share, 0.5);
  EXPECT_EQ(settled(1).verdict, Verdict::accepted);
  add({.points = 40}, "AC");
  EXPECT_EQ(settled(0.5).verdict, Verdict::wrong_answer);
  EXPECT_EQ(settled(1).verdict, Verdict::judge_error);
}

TEST_F(Score, AScoreThatDependsOnCasesNotRunIsNotKnown) {
  add({.name = "a", .points = 1}, "AC");
  add({.name = "b", .points = 2, .required = {"c"}}, "AC");
  add({.name = "c", .points = 4}, "AC AC");
  for (const std::size_t cases_run : {3, 2}) {
    results.resize(cases_run);
    const Grade grade = tallied();
    for (const GroupResult& group : grade.groups)
      EXPECT_EQ(group.is_score_known, group.name == "a");
    EXPECT_EQ(grade.score, 1);
  }
}

}  // namespace
}  // namespace judge
