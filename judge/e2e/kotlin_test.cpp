// kotlinc takes seconds, so each of these tests asks much of few compiles.

#include "e2e/solution_harness.h"

namespace judge::e2e {
namespace {

using Kotlin = SolutionTest;

TEST_F(Kotlin, AProgramInAPackageEarnsEachVerdict) {
  const std::string problem = language_problem("verdicts");
  const Outcome outcome =
      judge({"submit", problem, problem + "/solutions/obeys.kt", "--json", "--case", "get/AC",
             "--case", "get/WA", "--case", "get/MLE", "--case", "get/RE"});
  const Json cases = outcome.json()["cases"];
  ASSERT_EQ(cases.size(), 4U) << outcome;
  for (const Json& result : cases) {
    EXPECT_EQ("get/" + result.value("verdict", ""), result.value("id", "")) << outcome;
  }
  EXPECT_TRUE(outcome.says("ArithmeticException: / by zero at ")) << outcome;
  EXPECT_TRUE(outcome.says("obeys.kt:11")) << outcome;
}

TEST_F(Kotlin, ASkeletonSpeaksThePlainForm) {
  write("p/problem.yaml",
        "limits: {time: 10s}\nfunction:\n  signature: char[][] when(bool in, char c, long[] a, "
        "double[][] b, string[] val, char[][] rows)\n");
  write("p/tests/a.yaml",
        "- input: {in: true, c: x, a: [], b: [[0.5, 1], []], val: [a b], rows: [[y, z], []]}\n"
        "  output: [[y, z], []]\n");
  const std::string skeleton = judge({"start", "p", "--language", "kotlin"}).out;
  const Outcome outcome =
      submit("p", "a.kt", substitute(skeleton, {{"return listOf()", "return rows"}}),
             {"--isolation", "landlock"});
  EXPECT_EQ(verdict_in(outcome), "AC") << skeleton << outcome;
}

}  // namespace
}  // namespace judge::e2e
