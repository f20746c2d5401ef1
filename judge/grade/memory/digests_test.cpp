#include "grade/memory/digests.h"

#include <gtest/gtest.h>

#include "base/temp_dir.h"

namespace judge {
namespace {

TEST(ProblemVersion, FollowsTheCompileLimitsAndEachPartOfTheChecker) {
  const TempDir top;
  for (const char* name : {"check.cpp", "part.cpp"}) write_file(top.path() / name, "");
  Problem problem{.folder = top.path()};
  problem.checkers = {{.path = top.path() / "check.cpp", .parts = {top.path() / "part.cpp"}}};
  const Catalog languages;
  const std::string first = problem_version(problem, languages);
  write_file(top.path() / "part.cpp", "int changed;");
  const std::string second = problem_version(problem, languages);
  EXPECT_NE(second, first);
  problem.building.compiling.time = std::chrono::minutes(5);
  EXPECT_NE(problem_version(problem, languages), second);
}

}  // namespace
}  // namespace judge
