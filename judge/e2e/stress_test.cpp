#include <csignal>

#include "e2e/harness.h"

namespace judge::e2e {
namespace {

class Stress : public JudgeTest {
 protected:
  // The search ends at the failure, so the generous time only serves a busy machine.
  Json counterexample(const std::string& problem, const std::string& file, Words more = {}) const {
    more.insert(more.begin(), {"stress", problem, file, "--json", "--seconds", "300"});
    const Outcome outcome = judge(more);
    EXPECT_EQ(outcome.status, 1) << outcome;
    return outcome.json()["counterexample"];
  }

  Json known_counterexample(const std::string& name, const std::string& file,
                            Words more = {}) const {
    const fs::path problem = in_source("problems/" + name);
    return counterexample(problem, problem / "submissions/wrong_answer" / file, std::move(more));
  }

  // The answer is the array's length.
  void write_length(const std::string& constraints,
                    const std::string& reference = "a.size()") const {
    write("length/problem.yaml",
          "function: {signature: 'int length(int[] a)'}\nconstraints: {a: " + constraints + "}");
    write_solution("length/reference.cpp", reference);
  }

  void write_solution(const std::string& name, const std::string& answer) const {
    write(name, "#include <vector>\nint length(std::vector<int> a) { return " + answer + "; }");
  }
};

TEST_F(Stress, CatchesAGridGameSolutionThatIsWrongOnlyAtTwelve) {
  copy("problems/grid-game");
  fs::remove_all(folder() / "grid-game/tests");
  write("twelve.cpp", substitute(read("grid-game/reference.cpp"), {{"GridGame {", "Right {"}}) + R"(
int winningMoves(std::vector<std::string> grid) {
  const int wins = Right().winningMoves(grid);
  return wins == 12 ? 11 : wins;
})");
  for (const char* seed : {"1", "2", "3", "4", "5"}) {
    const Json found = counterexample("grid-game", "twelve.cpp", {"--seed", seed});
    EXPECT_EQ(found["expected"], 12);
    EXPECT_EQ(found["got"], 11);
    EXPECT_EQ(found["verdict"], "WA");
  }
}

TEST_F(Stress, ShrinksAForgottenDiagonalToFourPieces) {
  const Json smallest = Json::parse("[[0, 0, 0, 1], [0, 0, 1, 0], [0, 1, 0, 0], [1, 0, 0, 0]]");
  copy("problems/connect-four");
  fs::remove_all(folder() / "connect-four/tests");
  const auto expect_smallest = [&] {
    for (const char* seed : {"1", "2", "3"}) {
      const Json found =
          counterexample("connect-four", "connect-four/submissions/wrong_answer/one_diagonal.cpp",
                         {"--seed", seed});
      EXPECT_EQ(found["input"]["board"], smallest);
      EXPECT_EQ(found["minimal"], true);
    }
  };
  expect_smallest();
  fs::remove(folder() / "connect-four/generator.cpp");
  expect_smallest();
}

TEST_F(Stress, ShrinksText) {
  const Json found = known_counterexample("grid-game-row", "even_cells_left.cpp");
  EXPECT_EQ(found["input"], "....\n");
  EXPECT_EQ(found["expected"], "0\n");
}

TEST_F(Stress, LeavesTextWholeWithNoValidator) {
  copy("problems/grid-game-row");
  fs::remove(folder() / "grid-game-row/validator.cpp");
  const Json found =
      counterexample("grid-game-row", "grid-game-row/submissions/wrong_answer/even_cells_left.cpp");
  EXPECT_EQ(found["minimal"], false);
}

TEST_F(Stress, GoesByTheChecker) {
  EXPECT_EQ(known_counterexample("connect-four-move", "no_gravity.cpp")["verdict"], "WA");
  // It often names another winning column than the reference does.
  const fs::path problem = in_source("problems/connect-four-move");
  const Outcome outcome =
      judge({"stress", problem, problem / "submissions/accepted/rightmost_bitboard.cpp",
             "--seconds", "2", "--json"});
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_GT(outcome.json()["tried"], 0);
  EXPECT_TRUE(outcome.json()["counterexample"].is_null());
}

TEST_F(Stress, GoesByTheInteractor) {
  const Json found = known_counterexample("tic-tac-toe-play", "misses_forks.cpp");
  EXPECT_TRUE(contains(found["message"].get<std::string>(), "lost")) << found;
  EXPECT_TRUE(found["expected"].is_null());
}

TEST_F(Stress, SavesACaseThatSubmitThenFails) {
  write_length("{length: [0, 100]}");
  write_solution("mine.cpp", "a.size() < 9 ? a.size() : a.at(100)");
  const Json found = counterexample("length", "mine.cpp", {"--save"});
  EXPECT_EQ(found["input"]["a"], Json(std::vector<int>(9)));
  EXPECT_EQ(found["verdict"], "RE");
  EXPECT_TRUE(found["got"].is_null());
  EXPECT_EQ(found["case"], "added/1");
  EXPECT_EQ(judge({"submit", "length", "mine.cpp", "--json"}).json()["verdict"], "RE");
  EXPECT_EQ(judge({"verify", "length"}).status, 0);
}

TEST_F(Stress, ShrinksALargeCaseThatSubmitPointsTo) {
  write_length("{length: [1, 400], items: {range: [0, 1000000000]}}");
  write("length/tests/big.in", "400\n" + join(Words(399, "5"), " ") + " 123456789\n");
  write("length/tests/big.out", "400\n");
  write_solution("mine.cpp", "a.size() + (a.back() == 123456789)");
  EXPECT_TRUE(judge({"submit", "length", "mine.cpp"}).says("judge stress length mine.cpp"));
  EXPECT_EQ(counterexample("length", "mine.cpp")["input"]["a"], Json::array({123456789}));
}

TEST_F(Stress, SaysWhenItHasTriedEveryInput) {
  write_length("{length: [0, 3], items: {range: [0, 2]}}");
  const Outcome outcome =
      judge({"stress", "length", "length/reference.cpp", "--seconds", "300", "--json"});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.json()["tried"], 1 + 3 + 9 + 27);
  EXPECT_EQ(outcome.json()["exhaustive"], true);
}

TEST_F(Stress, BlamesTheProblemForAFailingReference) {
  write_length("{length: [0, 100]}", "a.size() < 9 ? a.size() : a.at(100)");
  write_solution("mine.cpp", "a.size()");
  const Outcome outcome = judge({"stress", "length", "mine.cpp", "--seconds", "300", "--json"});
  EXPECT_EQ(outcome.status, 3);
  EXPECT_TRUE(outcome.says("the reference gets RE")) << outcome;
  EXPECT_FALSE(outcome.json().contains("counterexample"));
}

TEST_F(Stress, ReportsACompileErrorAndBadCalls) {
  write_length("{length: [0, 100]}");
  write_solution("mine.cpp", "undeclared");
  const Outcome outcome = judge({"stress", "length", "mine.cpp", "--json"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.json()["verdict"], "CE");
  EXPECT_EQ(judge({"stress", "length", "missing.cpp"}).status, 2);
}

// Progress shows only on a terminal, which `script` provides.
TEST_F(Stress, ShowsProgressAndReportsOnCtrlC) {
  write_length("{length: [0, 100]}");
  environment.emplace_back("TERM=xterm");
  Running running = start(
      {"script", "-qefc",
       R"(echo $$ > pid; exec "$JUDGE" stress length length/reference.cpp --seconds 300 --json > report)",
       "/dev/null"});
  ASSERT_TRUE(eventually([&] { return contains(running.out_so_far(), "inputs tried"); }));
  kill(std::stoi(read("pid")), SIGINT);
  EXPECT_EQ(running.finish().status, 130);
  const Json report = Json::parse(read("report"));
  EXPECT_EQ(report["interrupted"], true);
  EXPECT_GT(report["tried"], 0);
  EXPECT_TRUE(report["counterexample"].is_null());
}

}  // namespace
}  // namespace judge::e2e
