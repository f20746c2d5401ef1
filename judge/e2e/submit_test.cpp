#include "e2e/harness.h"

namespace judge::e2e {
namespace {

class Submit : public JudgeTest {
 protected:
  // Doubles a number, but is wrong on 2 and spins on 4.
  void SetUp() override {
    write("double/problem.yaml", "limits: {time: 200ms}\n");
    write("double/tests/a.yaml",
          "- {input: 1, output: 2, sample: true}\n- {input: 2, output: 4}\n- {input: 3, output: "
          "6}\n");
    write("double/tests/b.yaml", "- {input: 4, output: 8}\n- {input: 5, output: 10}\n");
    write("flawed.cpp", R"(#include <cstdio>
int main() {
  volatile int n;
  std::scanf("%d", &n);
  while (n == 4) {}
  std::printf("%d\n", n == 2 ? 5 : 2 * n);
})");
  }

  Words verdicts_with(Words options) const {
    options.insert(options.begin(), {"submit", "double", "flawed.cpp", "--json"});
    const Json report = judge(options).json();
    Words verdicts;
    for (const Json& result : report["cases"]) verdicts.push_back(result["verdict"]);
    return verdicts;
  }
};

TEST_F(Submit, AcceptsTheReferenceAndCachesItsBuild) {
  const std::string problem = in_source("problems/grid-game");
  const Words call{"submit", problem, problem + "/reference.cpp", "--json"};
  ASSERT_EQ(judge(call).status, 0);
  const Json report = judge(call).json();
  EXPECT_EQ(report["verdict"], "AC");
  EXPECT_EQ(report["score"], 100);
  EXPECT_EQ(report["passed"], report["total"]);
  EXPECT_EQ(report["cases"][67]["id"], "examples/68");
  EXPECT_EQ(report["compile"]["cached"], true);
}

TEST_F(Submit, ItsFlagsDecideWhereItStops) {
  EXPECT_EQ(verdicts_with({"-j", "2"}), (Words{"AC", "WA", "AC", "TLE", "SKIP"}));
  EXPECT_EQ(verdicts_with({"--all"}), (Words{"AC", "WA", "AC", "TLE", "AC"}));
  EXPECT_EQ(verdicts_with({"--fail-fast"}), (Words{"AC", "WA", "SKIP", "SKIP", "SKIP"}));
}

TEST_F(Submit, RunsOnlyTheChosenCases) {
  EXPECT_EQ(verdicts_with({"--samples"}), Words{"AC"});
  EXPECT_EQ(verdicts_with({"--case", "b/2", "--case", "a/2"}), (Words{"WA", "AC"}));
  write("double/tests/b.yaml",
        "{points: 5, cases: [{input: 4, output: 8}, {input: 5, output: 10}]}");
  const Json part = judge({"submit", "double", "flawed.cpp", "--case", "b/2", "--json"}).json();
  EXPECT_TRUE(part.at("score").is_null()) << part;
}

TEST_F(Submit, ShowsTheFirstFailureAndACommandThatRunsItAgain) {
  const Outcome outcome = judge({"submit", "double", "flawed.cpp"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(outcome.says("WRONG ANSWER")) << outcome;
  EXPECT_TRUE(outcome.says("judge submit double flawed.cpp --case a/2 --debug")) << outcome;
  EXPECT_FALSE(outcome.says("\x1b"));
}

TEST_F(Submit, TakesTheProblemFromTheCurrentFolder) {
  EXPECT_EQ(shell(R"(cd double/tests && "$JUDGE" submit ../../flawed.cpp --samples)").status, 0);
}

TEST_F(Submit, ABadCallGetsExitTwoAndARemedy) {
  write("empty/problem.yaml", "");
  write("notes.txt", "");
  const std::vector<std::pair<Words, std::string>> calls{
      {{"submit", "double", "missing.cpp"}, "missing.cpp: no such file"},
      {{"submit", "double", "notes.txt"}, "--language"},
      {{"submit", "double", "flawed.cpp", "--case", "a/9"}, "did you mean 'a/1'"},
      {{"submit", "double", "flawed.cpp", "--time-limit", "2"}, "such as 1.5s"},
      {{"submit", "double", "flawed.cpp", "--language", "cppp"}, "did you mean"},
      {{"submit", "empty", "flawed.cpp"}, "has no cases"},
  };
  for (auto [call, remedy] : calls) {
    call.emplace_back("--json");
    const Outcome outcome = judge(call);
    EXPECT_EQ(outcome.status, 2) << outcome;
    EXPECT_TRUE(contains(outcome.err, remedy)) << outcome;
    EXPECT_TRUE(outcome.json()["error"]["message"].is_string()) << outcome;
  }
}

}  // namespace
}  // namespace judge::e2e
