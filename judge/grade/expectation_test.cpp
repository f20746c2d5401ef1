#include "grade/expectation.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "grade/grades_testing.h"

namespace judge {
namespace {

constexpr Expectation::Scope every_case = Expectation::Scope::every_case;

class Expecting : public testing::Test, protected MadeUpGrade {
 protected:
  std::string unmet(const Expectation& expectation) const {
    return unmet_expectation(problem, {.expectations = {expectation}}, tallied()).value_or("");
  }
};

TEST_F(Expecting, TheScopeSaysWhetherALaterFailureCounts) {
  add({.name = "a"}, "AC WA RE");
  Expectation wrong{.required = {Verdict::wrong_answer},
                    .permitted = {Verdict::accepted, Verdict::wrong_answer}};
  EXPECT_EQ(unmet(wrong), "");
  wrong.scope = every_case;
  EXPECT_EQ(unmet(wrong), "expected WA, got RE on a/3");
  EXPECT_EQ(unmet({.required = {Verdict::runtime_error}}), "expected RE, got WA on a/2");
  EXPECT_EQ(unmet({.scope = every_case, .required = {Verdict::runtime_error}}), "");
  EXPECT_EQ(unmet({.required = {Verdict::accepted}}), "expected AC, got WA on a/2");
}

TEST_F(Expecting, APartIsJudgedByItsOwnCasesAndScore) {
  add({.name = "small", .points = 30}, "AC AC");
  add({.name = "large", .points = 70}, "AC TLE SKIP");
  EXPECT_EQ(unmet({.required = {Verdict::accepted}, .part = "small", .score = {{30, 30}}}), "");
  EXPECT_EQ(unmet({.required = {Verdict::accepted}, .part = "large"}),
            "expected AC in large, got TLE on large/4");
  EXPECT_EQ(unmet({.part = "large", .score = {{1, 70}}}),
            "expected a score of 1 to 70 in large, got 0");
  EXPECT_EQ(unmet({.required = {Verdict::accepted}, .part = "huge"}),
            "expected AC in huge, got no case of that name");
}

TEST_F(Expecting, APartialScoreIsNeitherNoneNorAll) {
  add({.name = "a", .points = 1}, "AC");
  EXPECT_EQ(unmet({.is_partial = true}), "expected partial, got 1 of 1 points, with AC");
  add({.name = "b", .points = 1}, "WA");
  EXPECT_EQ(unmet({.is_partial = true}), "");
  results.front() = {.id = "a/1", .verdict = Verdict::wrong_answer};
  EXPECT_EQ(unmet({.is_partial = true}), "expected partial, got 0 of 2 points, with WA on a/1");
}

TEST_F(Expecting, AJudgeErrorMeetsNoRuleForRuns) {
  add({.name = "a"}, "WA JE");
  EXPECT_EQ(unmet({.required = {Verdict::wrong_answer}}), "expected WA, got JE on a/2");
  EXPECT_NE(unmet({}), "");
}

TEST_F(Expecting, TheOverallVerdictMayForgiveALaterCase) {
  add({.name = "a"}, "AC WA RE");
  const KnownSolution wrong{
      .expectations = {{.scope = every_case,
                        .required = {Verdict::wrong_answer},
                        .permitted = {Verdict::accepted, Verdict::wrong_answer},
                        .yields_to_overall_verdict = true}}};
  EXPECT_EQ(unmet(wrong.expectations[0]), "");
  EXPECT_EQ(forgiven_surprise(problem, wrong, tallied()),
            "is WA overall, as expected, but also gets RE on a/3");
  results.front().verdict = Verdict::time_limit;
  EXPECT_EQ(unmet(wrong.expectations[0]), "expected WA, got TLE on a/1");
}

TEST_F(Expecting, ATimeoutSettlesOnlyARuleThatNoLaterCaseCouldBreak) {
  add({.name = "a"}, "AC TLE SKIP");
  const auto settles = [&](const Expectation& rule, bool is_strict = false) {
    return is_settled(problem, {.expectations = {rule}}, tallied(), is_strict);
  };
  Expectation slow{.required = {Verdict::time_limit},
                   .permitted = {Verdict::accepted, Verdict::time_limit}};
  EXPECT_TRUE(settles(slow));
  slow.scope = every_case;
  EXPECT_FALSE(settles(slow));
  slow.yields_to_overall_verdict = true;
  EXPECT_TRUE(settles(slow));
  EXPECT_FALSE(settles(slow, true));

  EXPECT_TRUE(settles({.scope = every_case, .required = {Verdict::time_limit}}));
  EXPECT_TRUE(settles({.scope = every_case, .permitted = {Verdict::accepted}}));
  EXPECT_FALSE(settles({.scope = every_case, .required = {Verdict::wrong_answer}}));
  EXPECT_FALSE(settles({.scope = every_case, .message = "too few"}));
  EXPECT_FALSE(settles({.scope = every_case, .permitted = {Verdict::accepted}, .part = "a/3"}));
}

TEST(NeedsEveryCase, OnlyWhereACaseAfterATimeoutCouldBreakTheRule) {
  Expectation slow{.required = {Verdict::time_limit},
                   .permitted = {Verdict::accepted, Verdict::time_limit}};
  EXPECT_FALSE(needs_every_case({.expectations = {slow}}));
  slow.scope = every_case;
  EXPECT_TRUE(needs_every_case({.expectations = {slow}}));
  slow.permitted = Expectation().permitted;
  EXPECT_FALSE(needs_every_case({.expectations = {slow}}));
}

}  // namespace
}  // namespace judge
