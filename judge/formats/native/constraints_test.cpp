#include "formats/native/constraints.h"

#include "formats/scratch_testing.h"

namespace judge {
namespace {

std::string rule_violation(const std::string& type, const std::string& rules,
                           const std::string& value) {
  const ScratchProblem scratch("int f(" + type + " x)", "constraints: {x: " + rules + "}");
  const Problem problem = scratch.load("- {input: {x: " + value + "}, output: 0}");
  return problem.findings.empty() ? "none" : problem.findings[0].diagnostic.message;
}

TEST(Constraint, RangeIncludesBothEnds) {
  EXPECT_EQ(rule_violation("int[]", "{items: {range: [-1, 5]}}", "[-1, 5]"), "none");
  EXPECT_EQ(rule_violation("int[]", "{items: {range: [-1, 5]}}", "[5, 6]"),
            "x[1] must be from -1 to 5, got 6");
  EXPECT_EQ(rule_violation("char", "{range: [a, c]}", "d"),
            R"(x must be from "a" to "c", got "d")");
  EXPECT_NE(rule_violation("double", "{range: [0, 1]}", ".nan"), "none");
}

TEST(Constraint, OneOfListsTheChoices) {
  EXPECT_EQ(rule_violation("char", "{one_of: [X, O]}", "O"), "none");
  EXPECT_EQ(rule_violation("char", "{one_of: [X, O]}", "x"),
            R"(x must be one of ["X", "O"], got "x")");
  EXPECT_EQ(rule_violation("int[]", "{one_of: [[1], []]}", "[2]"),
            "x must be one of [[1], []], got [2]");
}

TEST(Constraint, PatternMustMatchTheWholeValue) {
  const std::string rows = "{items: {pattern: '[X.]{2}|a'}}";
  EXPECT_EQ(rule_violation("string[]", rows, "[X., a]"), "none");
  EXPECT_EQ(rule_violation("string[]", rows, "[X., X.a]"),
            R"(x[1] must match [X.]{2}|a, got "X.a")");
}

TEST(Constraint, LengthIsInBytes) {
  EXPECT_EQ(rule_violation("string", "{length: 1}", "é"), "x must have length 1, got 2");
  EXPECT_EQ(rule_violation("int[]", "{length: [1, 3]}", "[]"),
            "x must have a length from 1 to 3, got 0");
}

TEST(Constraint, SortedAllowsRepeatsAndDistinctDoesNot) {
  EXPECT_EQ(rule_violation("int[]", "{sorted: true}", "[1, 1, 2]"), "none");
  EXPECT_EQ(rule_violation("int[]", "{sorted: true}", "[1, 10, 2]"),
            "x[2] must not be less than the item before it, 10, got 2");
  EXPECT_EQ(rule_violation("int[][]", "{distinct: true}", "[[7], [7, 7], [7]]"),
            "x[2] must differ from the other items, but item 0 is also [7]");
  EXPECT_EQ(rule_violation("int[][]", "{items: {distinct: true}}", "[[7], [7, 8]]"), "none");
}

TEST(Constraint, NanDoesNotHideARepeat) {
  EXPECT_NE(rule_violation("double[]", "{distinct: true}", "[1, .nan, 1]"), "none");
  EXPECT_NE(rule_violation("double[]", "{sorted: true}", "[2, .nan, 1]"), "none");
}

TEST(Constraint, RectangularHoldsAtEveryDepth) {
  const std::string box = "{rectangular: true}";
  EXPECT_EQ(rule_violation("int[][]", box, "[]"), "none");
  EXPECT_EQ(rule_violation("string[]", box, "[ab, c]"),
            "x[1] must have length 2 like the first row, got 1");
  EXPECT_EQ(rule_violation("int[][][]", box, "[[[5]], [[5, 5]]]"),
            "x[1][0] must have length 1 like the first row, got 2");
}

TEST(Constraint, AMistakeInALayoutOrARuleIsPlacedInTheFile) {
  for (const auto& [settings, place] : std::vector<std::pair<std::string, std::string>>{
           {"input: |\n  n\n  a[m]\n", "problem.yaml:3:5: there is no name 'm'"},
           {"input: n; a[n]\nconstraints: |\n\n  n >= 1\n  a[i] ≤ k\n",
            "problem.yaml:5:10: there is no name 'k'"},
           {"input: n\nconstraints: n <= m\n", "problem.yaml:2:19: there is no name 'm'"},
           {"input: >\n  n\n  a[n]\n", "put '|' after the key"},
           {"input: n k\nconstraints: >\n  n <= 50\n  -9 <= k\n", "put '|' after the key"},
           {"input:\n  n\n  a[n]\n", "put '|' after the key"}}) {
    EXPECT_TRUE(says(ScratchProblem("", settings).error(), place));
  }
}

TEST(Constraint, AListIsHeldToWhatATextIs) {
  const auto error_of = [](const std::string& list) {
    return ScratchProblem("", "input: n m\nconstraints: " + list + "\n").error();
  };
  EXPECT_TRUE(says(error_of("[1 <= n, m <= 5]"), "YAML splits it at the comma"));
  std::string many = "[n > 0";
  for (int i = 0; i < 1000; ++i) many += ",\n  n > 0";
  EXPECT_TRUE(says(error_of(many + "]"), "1000 comparisons and rules at most"));
  const ScratchProblem plain("", "input: n m\nconstraints: [1 <= n <= 5, 1 <= m <= 5]\n");
  EXPECT_EQ(plain.load("- {input: 1 1, output: 0}").input->rules.size(), 4U);
}

TEST(Constraint, AGroupsRulesAddToTheProblemsAndAFaultIsPlacedInItsFile) {
  const ScratchProblem scratch("", "input: n; a[n]\nconstraints: a[i] >= 0\n");
  const Problem problem =
      scratch.load("constraints: a[i] <= 5\ncases:\n- input: |\n    2\n    1 6\n  output: 0\n");
  EXPECT_EQ(scratch.described({inspect_input(problem, problem.cases[0]).fault.value()}),
            "tests/g.yaml:5:7: the input breaks a[i] <= 5: a[1] is 6; that is a rule of its group\n"
            "        1 6\n          ^\n");
}

}  // namespace
}  // namespace judge
