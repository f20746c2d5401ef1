#include "formats/locate.h"

#include "formats/scratch_testing.h"

namespace judge {
namespace {

class Locate : public testing::Test {
 protected:
  void SetUp() override {
    for (const char* name : {"p10/problem.yaml", "p2/problem.yml", "p2/tests/g.yaml",
                             "round/maze/problem.yaml", ".trash/problem.yaml"}) {
      write_file(root_.path() / "problems" / name, "");
    }
    fs::current_path(root_.path());
  }
  void TearDown() override { fs::current_path(before_); }

  static std::string located(const std::string& name) {
    try {
      return locate_problem(name);
    } catch (const InputError& error) {
      return error.what();
    }
  }

 private:
  TempDir root_;
  fs::path before_ = fs::current_path();
};

TEST_F(Locate, TakesAPathOrAName) {
  for (const char* name : {"p2", "problems/p2", "problems/p2/", "problems/p2/problem.yml"}) {
    EXPECT_EQ(located(name), "problems/p2");
  }
  EXPECT_EQ(located("maze"), "problems/round/maze");
}

TEST_F(Locate, LooksUpward) {
  EXPECT_TRUE(says(located(""), "not in a problem"));
  fs::current_path("problems/p2/tests");
  EXPECT_EQ(load_problem_settings(located("")).name, "p2");
  EXPECT_EQ(located("p10"), "../../../problems/p10");
}

TEST_F(Locate, SuggestsTheNearestName) {
  EXPECT_TRUE(says(located("mazes"), "did you mean 'maze'?"));
  EXPECT_TRUE(says(located("problems/p100"), "did you mean 'problems/p10'?"));
  EXPECT_TRUE(says(located("problems/round"), "has no problem.yaml"));
}

TEST_F(Locate, ListsInNaturalOrder) {
  const std::vector<fs::path> wanted{"problems/p2", "problems/p10", "problems/round/maze"};
  EXPECT_EQ(problems_under("problems"), wanted);
}

TEST_F(Locate, NamesAListedProblemThatIsMissing) {
  EXPECT_TRUE(problems_missing_from("problems").empty());
  write_file("problems/problems.yaml", "- {id: p2, label: A}\n- {id: p3}\n- {id: round}\n");
  const std::vector<Diagnostic> missing = problems_missing_from("problems");
  ASSERT_EQ(missing.size(), 2U);
  EXPECT_TRUE(says(describe(missing[0]), "problems/problems.yaml:2:8: skipped"));
}

TEST_F(Locate, NamesABrokenLinkBesideProblems) {
  fs::create_symlink("../nowhere", "problems/q");
  const std::vector<Diagnostic> missing = problems_missing_from("problems");
  ASSERT_EQ(missing.size(), 1U);
  EXPECT_TRUE(says(describe(missing[0]), "problems/q: skipped"));
}

TEST(ProblemsUnder, KeepsAProblemThatHasLostItsSettings) {
  const TempDir bank;
  const auto write = [&](const char* name, const char* text) {
    write_file(bank.path() / name, text);
  };
  write("a/lost/tests/g.yaml", "- {input: 1, output: 2}\n");
  write("b/pairs/tests/1.in", "1");
  write("b/whole/problem.yaml", "");
  write("b/tools/tests/ci.yaml", "jobs: []\n");
  write("contest/mine/tests/1.in", "1");
  EXPECT_EQ(
      problems_under(bank.path()),
      (std::vector{bank.path() / "a/lost", bank.path() / "b/pairs", bank.path() / "b/whole"}));
}

}  // namespace
}  // namespace judge
