#include "e2e/harness.h"

namespace judge::e2e {
namespace {

class Verify : public JudgeTest {
 protected:
  // GridGame with its reference and validator, and none of its submissions.
  void SetUp() override {
    copy("problems/grid-game");
    fs::remove_all(folder() / "grid-game/submissions");
  }
};

TEST_F(Verify, NamesACaseWhoseExpectedValueWasChanged) {
  ASSERT_EQ(judge({"verify", "grid-game", "--strict"}).status, 0);
  const std::string cases = "grid-game/tests/examples.yaml";
  write(cases, substitute(read(cases), {{"output: 11", "output: 10"}}));
  const Outcome outcome = judge({"verify", "grid-game"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(outcome.says("examples/2")) << outcome;
  EXPECT_TRUE(outcome.says(cases + ":")) << outcome;
}

TEST_F(Verify, ReportsEveryFaultAtOnce) {
  write("grid-game/tests/added.yaml", R"(
- {input: {grid: ["XX..", "....", "....", "...."]}, output: 0}
- {input: {grid: ["....", "..x.", "....", "...."]}, output: 0}
)");
  write("grid-game/submissions/accepted/zero.cpp",
        "int winningMoves(vector<string>) { return 0; }");
  const Outcome outcome = judge({"verify", "grid-game", "--json"});
  EXPECT_EQ(outcome.status, 1);
  for (const char* fault :
       {"the validator refuses added/1", "grid[1] must match", "zero.cpp: expected AC, got WA"}) {
    EXPECT_TRUE(outcome.says(fault)) << fault << outcome;
  }
  const Json solution = outcome.json()["problems"][0]["submissions"].back();
  EXPECT_EQ(solution["expected"], "AC");
  EXPECT_EQ(solution["verdict"], "WA");
  EXPECT_EQ(solution["ok"], false);
}

TEST_F(Verify, ChecksTheOtherProblemsBeforeItRefusesAnUnreadableOne) {
  write("broken/problem.yaml", "titel: Broken\n");
  const Outcome outcome = judge({"verify", ".", "--json"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_TRUE(contains(outcome.err, "problem.yaml:1:1")) << outcome;
  EXPECT_EQ(outcome.json()["problems"][1]["ok"], true) << outcome;
}

TEST_F(Verify, ASkipFailsOnlyUnderStrict) {
  write("grid-game/submissions/accepted/solution.cobol", "");
  EXPECT_EQ(judge({"verify", "grid-game"}).status, 0);
  EXPECT_EQ(judge({"verify", "grid-game", "--strict"}).status, 1);
}

TEST_F(Verify, NeverPassesWhatItCouldNotCheck) {
  fs::create_directory(folder() / "nothing");
  EXPECT_EQ(judge({"verify", "nothing"}).status, 2);
  fs::remove(folder() / "grid-game/reference.cpp");
  EXPECT_EQ(judge({"verify", "grid-game"}).status, 1);
  fs::remove_all(folder() / "grid-game/tests");
  EXPECT_EQ(judge({"verify", "grid-game"}).status, 2);
}

TEST_F(Verify, ANameMeansItsProblemUnlessAFolderOfThatNameHoldsOthers) {
  write("problems/sum/problem.yaml", "");
  write("sum/mine.py", "");
  EXPECT_EQ(judge({"verify", "sum", "--json"}).json()["problems"][0]["folder"], "problems/sum");
  write("sum/old/problem.yaml", "");
  const Outcome outcome = judge({"verify", "sum"});
  EXPECT_TRUE(outcome.status == 2 && outcome.says("./sum or the problem problems/sum")) << outcome;
  EXPECT_EQ(judge({"verify", "./sum", "--json"}).json()["problems"][0]["name"], "old");
}

TEST_F(Verify, WarnsOfAReferenceNearTheLimitAndFailsAnAnswerOverIt) {
  write("slow/problem.yaml", "limits: {time: 400ms, output: 1KiB}\n");
  write("slow/tests/1.in", "");
  write("slow/tests/1.out", std::string(2000, '\n'));
  write("slow/reference.cpp", "#include <ctime>\nint main() { while (clock() < 220000) {} }");
  const Outcome outcome = judge({"verify", "slow"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(outcome.says("over half the time limit")) << outcome;
  EXPECT_TRUE(outcome.says("over the output limit")) << outcome;
}

}  // namespace
}  // namespace judge::e2e
