#include "classroom/grade_class.h"

#include <gtest/gtest.h>

#include "grade/memory/digests.h"

namespace judge {
namespace {

class SmallClass : public testing::Test {
 protected:
  SmallClass() {
    problem.groups = {{.name = "g", .points = 5}};
    problem.cases = {{.id = "g/1", .input = {Blob("1\n")}, .output = {Blob("2\n")}}};
    problem.score_tree = flat_score_tree(problem, ScoreNode::Points::shares);
    fs::create_directory(problem.folder);
    for (const char* name : {"a.py", "b.py"}) write_file(top.path() / "class" / name, "print(2)\n");
  }

  std::string version() const { return problem_version(problem, Catalog()); }

  std::size_t graded(const Settings& settings = {}) {
    return grade_class(problem, request, builder, settings).graded;
  }

  TempDir top;
  Problem problem{.name = "p", .folder = top.path() / "p"};
  ClassRequest request{.paths = {top.path() / "class"}, .out = top.path() / "out"};
  Builder builder{choose_isolation(parse_isolation("auto")), top.path() / "cache"};
};

TEST_F(SmallClass, TheVersionFollowsOnlyWhatCanChangeAGrade) {
  const std::string first = version();
  problem.title = problem.cases[0].note = "reworded";
  EXPECT_EQ(version(), first);
  problem.groups[0].points = 6;
  EXPECT_NE(version(), first);
}

TEST_F(SmallClass, OnlyWhatChangedSinceItWasGradedIsGradedAgain) {
  EXPECT_EQ(graded(), 2);
  EXPECT_EQ(graded(), 0);
  write_file(top.path() / "class/b.py", "print(3)\n");
  EXPECT_EQ(graded(), 1);
  problem.limits.time *= 2;
  EXPECT_EQ(graded(), 2);
  EXPECT_EQ(graded({.memory = std::make_shared<Memory>(builder.results(), true)}), 2);
}

TEST_F(SmallClass, ASavedTimeoutHoldsOnlyForItsProcessor) {
  problem.limits.time = std::chrono::milliseconds(200);
  write_file(top.path() / "class/b.py", "while True: pass\n");
  EXPECT_EQ(graded(), 2);
  EXPECT_EQ(graded(), 0);
  for (const fs::path& file : list_folder(request.out / "results")) {
    write_file(file, substitute(read_file(file, mebibytes(1)), {{processor_model(), "another"}}));
  }
  EXPECT_EQ(graded(), 1);
}

TEST_F(SmallClass, ResultsMayNotGoAmongTheSubmissions) {
  request.out = request.paths.front();
  EXPECT_THROW(graded(), InputError);
}

}  // namespace
}  // namespace judge
