#include "e2e/harness.h"

namespace judge::e2e {
namespace {

using HugeAnswer = JudgeTest;

TEST_F(HugeAnswer, IsWrongWithoutBeingDecoded) {
  write("flags/problem.yaml", "function: {signature: 'char[] f(int n)'}\n");
  write("flags/tests/all.yaml", "- {input: {n: 1}, output: [x]}\n");
  write("huge.cpp",
        "#include <vector>\nstd::vector<char> f(int) { return std::vector(10'000'000, 'x'); }");
  const Outcome outcome = judge({"submit", "flags", "huge.cpp", "--json"});
  EXPECT_EQ(outcome.json()["verdict"], "WA") << outcome;
  EXPECT_TRUE(outcome.says("far longer than expected")) << outcome;

  write("flags/checker.py", "exit(42)");
  EXPECT_TRUE(judge({"submit", "flags", "huge.cpp"}).says("far longer than expected"));
  write("huge.cpp", substitute(read("huge.cpp"), {{"10'000'000", "300'000"}}));
  EXPECT_EQ(judge({"submit", "flags", "huge.cpp"}).status, 0);
}

}  // namespace
}  // namespace judge::e2e
