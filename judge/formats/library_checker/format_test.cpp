#include "formats/scratch_testing.h"
#include "problem/case_recipe.h"

namespace judge {
namespace {

class LibraryCheckerFolder : public testing::Test, protected ScratchProblem {
 protected:
  LibraryCheckerFolder() {
    fs::remove(folder() / "problem.yaml");
    for (const std::string& name :
         split_words("checker.cpp verifier.cpp sol/correct.cpp gen/big.cpp gen/example_00.in")) {
      write(name, "");
    }
  }

  void describe_as(const std::string& more) const {
    write("info.toml",
          "timelimit = 1.5\n"
          "tests = [{name = 'big.cpp', number = 2}, {name = 'example.in', number = 1}]\n" +
              more);
  }
};

TEST_F(LibraryCheckerFolder, EachTestIsARecipeWithItsDigests) {
  describe_as("");
  write("hash.json", R"({"big_01.in": "a", "big_01.out": "b", "big_02.in": "c"})");
  const Problem problem = load();
  EXPECT_EQ(problem.limits.time, std::chrono::milliseconds(1500));
  ASSERT_EQ(problem.cases.size(), 3);
  EXPECT_EQ(problem.cases[0].id, "examples/example_00");
  EXPECT_TRUE(problem.cases[0].sample);
  const CaseRecipe& recipe = *problem.find_case("tests/big_01").recipe;
  EXPECT_EQ(join(recipe.generator.value().arguments, " "), "1");
  EXPECT_EQ(recipe.sha256.value().output, "b");
  EXPECT_TRUE(says(described(problem.found(Severity::fails_verify)), "big_02.in"));
}

TEST_F(LibraryCheckerFolder, ParametersFillTheHeaderAndTheStatement) {
  describe_as("[params]\nN = 1_000\nR = 2.0\nS = 'ab'\n");
  write("task.md",
        "## @{keyword.statement}\n@{lang.en}\nUp to @{param.N}.\n@{lang.ja}\nOther.\n@{lang.end}\n"
        "## @{keyword.sample}\n@{example.example_00}\n");
  const Problem problem = load();
  EXPECT_EQ(problem.building.made_headers.at(0).content.read_all(),
            "#define N (long long)1000\n#define R 2.0\n#define S \"ab\"\n");
  EXPECT_EQ(problem.statement_text, "## Problem Statement\nUp to 1000.\n");
}

TEST_F(LibraryCheckerFolder, ASolutionMustEarnWhatIsExpectedAndNothingElse) {
  write("sol/slow.cpp", "");
  describe_as("[[solutions]]\nname = 'slow.cpp'\nexpect = 'TLE'\nallow_wa = true\n");
  const Expectation rule = load().solutions.at(1).expectations.at(0);
  EXPECT_EQ(rule.required, std::vector{Verdict::time_limit});
  EXPECT_EQ(rule.permitted,
            (std::vector{Verdict::accepted, Verdict::wrong_answer, Verdict::time_limit}));
}

TEST_F(LibraryCheckerFolder, TheRetiredKeyWrongMeansNothing) {
  describe_as("[[solutions]]\nname = 'correct.cpp'\nwrong = true\n");
  const Problem problem = load();
  EXPECT_EQ(described(problem.warnings()), "");
  EXPECT_EQ(problem.solutions.at(0).expectations.at(0).permitted, std::vector{Verdict::accepted});
}

TEST_F(LibraryCheckerFolder, WhatIsNotUsedIsNamed) {
  write("gen/spare.cpp", "");
  write("sol/spare.cpp", "");
  describe_as("titel = 'A'\n");
  const std::string warnings = described(load().warnings());
  for (const char* part : {"info.toml:3:9", "did you mean 'title'", "gen/spare", "sol/spare"}) {
    EXPECT_TRUE(says(warnings, part));
  }
}

TEST_F(LibraryCheckerFolder, AFaultIsRefusedAtItsPlace) {
  for (const auto& [more, cause] :
       Substitutions{{"title = \n", "info.toml:3:"},
                     {"title = 5\n", "info.toml:3:9: expected a string"},
                     {"checker = '../other.cpp'\n", "a file in the problem's folder"},
                     {"verifier = 'gone.cpp'\n", "gone.cpp: no such file"},
                     {"[[solutions]]\nname = 'correct.cpp'\nexpect = 'MLE'\n", "AC, WA, TLE or RE"},
                     {"a = " + std::string(100'000, '['), "at most"}}) {
    describe_as(more);
    EXPECT_TRUE(says(error(), cause));
  }
}

}  // namespace
}  // namespace judge
