// The plans of the languages other than C++, whose tests are in cpp/plan_test.cpp. No compiler
// runs.

#include "languages/plan.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "base/error.h"
#include "languages/catalog.h"

namespace judge {
namespace {

class Plans : public testing::Test {
 protected:
  BuildPlan plan(const std::string& language, const std::string& text, const BuildGoal& goal = {}) {
    toolchain_ = {.language = languages_.named(language), .tool = "tool"};
    return plan_build(toolchain_, {text}, goal);
  }

  static std::string file_in(const BuildAttempt& attempt, const std::string& name) {
    const auto file = std::ranges::find(attempt.files, name, &NamedBlob::name);
    return file == attempt.files.end() ? "" : file->content.read_all();
  }

  // The attempts that a build would make if every compile failed with these words.
  static std::vector<BuildAttempt> tried(const BuildPlan& plan, const std::string& failure) {
    std::vector<BuildAttempt> made;
    for (const BuildAttempt& attempt : plan.attempts) {
      if (!attempt.is_worth_trying || attempt.is_worth_trying(Failures(made.size(), failure))) {
        made.push_back(attempt);
      }
    }
    return made;
  }

  const BuildGoal twice{.function = parse_function_or_class("long twiceOf(long n)")};
  const BuildGoal only_twice{.function = twice.function, .may_be_program = false};

 private:
  Catalog languages_;
  Toolchain toolchain_;  // a plan may refer to it
};

TEST_F(Plans, AProgramThatDoesNotCompileCostsOneCompileAndHasNoDriver) {
  for (const char* language : {"c", "go", "java", "kotlin", "octave", "python", "rust"}) {
    const std::vector<BuildAttempt> made = tried(plan(language, "x = 1"), "error");
    ASSERT_EQ(made.size(), 1U) << language;
    EXPECT_FALSE(made[0].loading) << language;
    EXPECT_FALSE(made[0].compile.empty()) << language;
  }
}

TEST_F(Plans, AnInterpreterLoadsTheSourceToFindAFunction) {
  for (const char* language : {"javascript", "octave", "python", "typescript"}) {
    EXPECT_TRUE(plan(language, "", twice).attempts.at(0).loading.value().may_be_program);
    EXPECT_FALSE(plan(language, "", only_twice).attempts.at(0).loading.value().may_be_program);
    const BuildGoal as_program{.function = twice.function, .may_be_function = false};
    EXPECT_FALSE(plan(language, "", as_program).attempts.at(0).loading) << language;
  }
}

TEST_F(Plans, GoAndRustTryAProgramBeforeAFunction) {
  for (const char* language : {"go", "rust"}) {
    const std::vector<BuildAttempt> made = tried(plan(language, "", twice), "error");
    ASSERT_EQ(made.size(), 2U) << language;
    EXPECT_TRUE(!made[0].leaves_entry && made[1].leaves_entry) << language;
    EXPECT_TRUE(plan(language, "", only_twice).attempts.at(0).leaves_entry) << language;
  }
}

TEST_F(Plans, AFailureShowsTheProgramsErrorOnlyIfTheSourceHasAMain) {
  const Failures failures{"as a program", "judge_driver.rs:1: no such function"};
  EXPECT_EQ(plan("rust", "fn main() {", twice).explain(failures), "as a program");
  EXPECT_PRED2(contains, plan("rust", "", twice).explain(failures), "twice_of");
}

TEST_F(Plans, RustTriesAnotherNameOnlyIfTheFirstIsMissing) {
  const BuildPlan both = plan("rust", "fn twice_of() {} fn twiceOf() {}", only_twice);
  EXPECT_EQ(tried(both, "error[E0308]").size(), 1U);
  const std::vector<BuildAttempt> made = tried(both, "error[E0425]");
  ASSERT_EQ(made.size(), 2U);
  EXPECT_PRED2(contains, file_in(made[0], "judge_driver.rs"), "super::r#twice_of(");
  EXPECT_PRED2(contains, file_in(made[1], "judge_driver.rs"), "super::r#twiceOf(");
}

TEST_F(Plans, RustSetsTheSolutionsMainAsideOnlyAfterAClashOfNames) {
  const std::vector<BuildAttempt> made = tried(plan("rust", "", only_twice), "error[E0428]");
  ASSERT_EQ(made.size(), 2U);
  EXPECT_FALSE(contains(file_in(made[0], "judge_source.rs"), "no_main"));
  EXPECT_PRED2(contains, file_in(made[1], "judge_source.rs"), "no_main");
}

TEST_F(Plans, GoKeepsEachLineInPlaceWhenItTakesThePackageClause) {
  const BuildPlan function = plan("go", "package leetcode\nfunc twiceOf", only_twice);
  EXPECT_EQ(function.attempts.at(0).files.at(0).content.read_all(),
            std::string(16, ' ') + "\nfunc twiceOf");
  EXPECT_TRUE(function.prerequisite);
}

TEST_F(Plans, AScriptIsTriedAsCommonJsAndThenAsAModuleWhateverTheError) {
  for (const char* language : {"javascript", "typescript"}) {
    const std::vector<BuildAttempt> made = tried(plan(language, ""), "error");
    ASSERT_EQ(made.size(), 2U) << language;
    EXPECT_PRED2(contains, file_in(made[0], "package.json"), "commonjs");
    EXPECT_PRED2(contains, file_in(made[1], "package.json"), "module");
  }
}

TEST_F(Plans, JavaScriptsErrorIsThatOfTheReadingThatGotFurther) {
  const auto explain = plan("javascript", "").explain;
  EXPECT_EQ(explain({"a.js:9\nscript", "a.js:10\nmodule"}), "a.js:10\nmodule");
  EXPECT_EQ(explain({"a.js:10\nscript    at node:1\n", "a.js:9\nmodule"}), "a.js:10\nscript");
}

TEST_F(Plans, TypeScriptPassesABigintOnlyIfTheFunctionItselfDeclaresOne) {
  const auto driver = [&](const std::string& text) {
    return file_in(plan("typescript", text, twice).attempts.at(0), "judge_driver.cjs");
  };
  const std::string plain = "function twiceOf(n: number) {}";
  EXPECT_NE(driver("function twiceOf(n: bigint) {}"), driver(plain));
  EXPECT_EQ(driver("function helper(n: bigint) {}\n" + plain), driver(plain));
}

TEST_F(Plans, OctaveGivesALeadingFunctionTheFileOfItsName) {
  const std::string text = "% note\nfunction r = twiceOf(n)\n";
  EXPECT_EQ(file_in(plan("octave", text, twice).attempts.at(0), "solution/twiceOf.m"), text);
  EXPECT_EQ(
      plan("octave", "function helper\n", twice).attempts.at(0).files.at(0).content.read_all(),
      "1; function helper\n");
  EXPECT_THROW(plan("octave", "", {.function = parse_function_or_class("int f(ListNode a)")}),
               MissingToolchain);
}

TEST_F(Plans, JavasBuildIsToldWhetherAMainMayStandInForTheFunction) {
  const auto allows_main = [&](const BuildGoal& goal) {
    return std::ranges::count(plan("java", "", goal).attempts.at(0).compile, "main") > 0;
  };
  EXPECT_TRUE(allows_main(twice));
  EXPECT_FALSE(allows_main(only_twice));
}

}  // namespace
}  // namespace judge
