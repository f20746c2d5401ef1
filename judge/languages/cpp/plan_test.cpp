#include "languages/cpp/plan.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "languages/cpp/driver.h"

namespace judge {
namespace {

const Toolchain plain_compiler{
    .language = {.source = "a.cpp", .compile = {"{tool}", "{flags}", "{sources}"}}, .tool = "c++"};

BuildPlan plan_of(const Source& source, const std::string& signature, BuildGoal goal = {}) {
  goal.function = parse_function_or_class(signature);
  return plan_cpp(plain_compiler, source, goal);
}

// Describes each compile in turn by what it puts around the source.
std::string steps_of(const Source& source, const std::string& signature = "int twice(int n)",
                     const BuildGoal& goal = {}) {
  Words steps;
  for (const BuildAttempt& attempt : plan_of(source, signature, goal).attempts) {
    Words parts;
    for (const auto& [file, part] : Substitutions{{"judge_prelude.h", "library"},
                                                  {"judge_nodes.h", "nodes"},
                                                  {"judge_driver.h", "driver"}}) {
      if (std::ranges::count(attempt.files, file, &NamedBlob::name) > 0) parts.push_back(part);
    }
    if (!attempt.refusal.empty()) parts = {"explain"};
    steps.push_back(parts.empty() ? "alone" : join(parts, "+"));
  }
  return join(steps, ", ");
}

const std::string method = "struct Solution { int twice(int n); };\n";

TEST(CppPlan, TriesTheSourceAsWrittenThenWithThePreludeThenAsAProgram) {
  EXPECT_EQ(steps_of({"#include <map>\n" + method + "int main() {}"}),
            "driver, library+driver, alone, explain");
  EXPECT_EQ(steps_of({"#include <map>\n" + method}), "driver, library+driver, explain");
}

TEST(CppPlan, PutsThePreludeFirstOnlyIfNothingIsIncluded) {
  EXPECT_EQ(steps_of({method}), "library+driver, driver, explain");
}

TEST(CppPlan, SkipsAPreludeThatAddsNothing) {
  const std::string opening = "#include <bits/stdc++.h>\nusing namespace std;\n";
  EXPECT_EQ(steps_of({opening + method}), "driver, explain");
  EXPECT_EQ(steps_of({"#ifdef LOCAL\n" + opening + "#endif\n" + method}),
            "driver, library+driver, explain");
}

TEST(CppPlan, NeedsNoDriverForAProgram) {
  EXPECT_EQ(steps_of({"#include <map>\nint main() {}"}), "alone, library");
  const Source both{"#include <map>\n" + method + "int main() {}"};
  EXPECT_EQ(steps_of(both, "int twice(int n)", {.may_be_function = false}), "alone, library");
  EXPECT_EQ(steps_of(both, "int twice(int n)", {.may_be_program = false}),
            "driver, library+driver, explain");
}

TEST(CppPlan, SuppliesANodeUnlessTheSourceIsSureToDefineIt) {
  const auto steps = [](const std::string& opening) {
    return steps_of(
        {.text = "#include <map>\n" + opening + "int size(ListNode*);",
         .companions = {{"node.h", Blob("#ifndef N\n#define N\nstruct ListNode {};\n#endif")}}},
        "int size(ListNode head)");
  };
  EXPECT_EQ(steps("#include \"node.h\"\n"), "driver, library+driver, explain");
  EXPECT_EQ(steps("#ifdef LOCAL\n#include \"node.h\"\n#endif\n"),
            "driver, library+nodes+driver, explain");
  EXPECT_EQ(steps_of({"#include <map>\nint size(ListNode*);"}, "int size(ListNode head)"),
            "nodes+driver, library+nodes+driver, explain");
}

TEST(CppPlan, NoMessageOfTheCompilerChoosesABuild) {
  for (const BuildAttempt& attempt :
       plan_of({method + "int main() {}"}, "int twice(int n)").attempts) {
    EXPECT_EQ(attempt.is_worth_trying == nullptr, attempt.refusal.empty());
  }
}

TEST(CppPlan, LooksForAPrivateMethodOnlyIfTheDriverFoundNothing) {
  const BuildAttempt last = plan_of({method}, "int twice(int n)").attempts.back();
  EXPECT_TRUE(last.is_worth_trying({"judge_driver.h:1: " + std::string(no_matching_function)}));
  EXPECT_FALSE(last.is_worth_trying({"a.cpp:1:2: Fehler: x"}));
}

}  // namespace
}  // namespace judge
