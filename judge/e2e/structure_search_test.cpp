#include <algorithm>
#include <functional>

#include "e2e/solution_harness.h"

namespace judge::e2e {
namespace {

using StructureSearch = SolutionTest;

TEST_F(StructureSearch, ATreeShrinksToTheNodesThatMatter) {
  const Outcome outcome = judge(
      {"stress", in_source("problems/orchard"),
       in_source("problems/orchard/submissions/wrong_answer/weighs_before_cutting.py"), "--json"});
  ASSERT_EQ(outcome.status, 1) << outcome;
  const Json root = outcome.json()["counterexample"]["input"]["root"];
  EXPECT_EQ(std::count_if(root.begin(), root.end(), std::mem_fn(&Json::is_number)), 2) << root;
}

TEST_F(StructureSearch, CallsShrinkToThoseThatMatterAndStayLegal) {
  write("p/problem.yaml",
        "function: {class: Pile, methods: [void push(int x), int pop()]}\n"
        "constraints: calls.length <= 200\nvalidator: {file: v.py, protocol: typed}\n");
  write("p/v.py",
        "class Validator:\n  size = 0\n  def push(self, x):\n    self.size += 1\n    return ''\n"
        "  def pop(self):\n    if not self.size: return 'empty'\n    self.size -= 1\n    return "
        "''\n");
  const std::string pile =
      "class Pile:\n  def __init__(self): self.items = []\n"
      "  def push(self, x): self.items.append(x)\n  def pop(self): return self.items.pop(";
  write("p/reference.py", pile + ")\n");
  write("p/tests/a.yaml", "- {input: {calls: [Pile], arguments: [[]]}, output: [null]}\n");
  write("queue.py", pile + "0)\n");
  const Outcome outcome = judge({"stress", "p", "queue.py", "--json"});
  ASSERT_EQ(outcome.status, 1) << outcome;
  EXPECT_EQ(outcome.json()["counterexample"]["input"]["calls"],
            Json({"Pile", "push", "push", "pop"}))
      << outcome;
}

TEST_F(StructureSearch, ANewProblemPassesVerify) {
  for (const std::string signature :
       {"void f(int k, TreeNode root)", "Box(int k); char at(ListNode head)"}) {
    const std::string name = "./" + signature.substr(0, 3);
    ASSERT_EQ(judge({"new", name, "--signature", signature}).status, 0);
    const Outcome outcome = judge({"verify", name});
    EXPECT_EQ(outcome.status, 0) << outcome;
  }
}

TEST_F(StructureSearch, DepthFreesTheOrderOfInnerArrays) {
  write("p/tests/a.yaml", "- {input: 0, output: [[1, 2], [3, 3, 4]]}\n");
  const auto verdict = [&](const std::string& depth, const std::string& answer) {
    write("p/problem.yaml",
          "function: {signature: 'double[][] f(int n)'}\ncompare: {mode: unordered, depth: " +
              depth + "}\n");
    return verdict_in(submit("p", "a.py", "def f(n): return " + answer + "\n"));
  };
  EXPECT_EQ(verdict("2", "[[4, 3, 3], [2, 1 + 1e-12]]"), "AC");
  EXPECT_EQ(verdict("1", "[[4, 3, 3], [2, 1]]"), "WA");
  EXPECT_EQ(verdict("2", "[[4, 4, 3], [2, 1]]"), "WA");
}

TEST_F(StructureSearch, WhatTheSiteProvidesNeedsNoImport) {
  write("p/problem.yaml", "function: {signature: 'int f(int n)'}\n");
  write("p/tests/a.yaml", "- {input: 3, output: 3}\n");
  const Outcome python = submit("p", "a.py", "def f(n): return SortedList([9, n])[0]\n");
  EXPECT_EQ(verdict_in(python), "AC") << python;
}

TEST_F(StructureSearch, AFunctionRecursesDeepThroughPythonsOwnCode) {
  write("p/problem.yaml", "function: {signature: 'int f(int n)'}\nlimits: {time: 10s}\n");
  write("p/tests/a.yaml", "- {input: 50000, output: 50000}\n");
  const Outcome outcome =
      submit("p", "a.py", "@cache\ndef f(n): return n and 1 + sum(f(k) for k in [n - 1])\n");
  EXPECT_EQ(verdict_in(outcome), "AC") << outcome;
}

// tools/test leaves out the tests with NewerCompiler in their names where clang-19 cannot be had.
TEST_F(StructureSearch, ANewerCompilerTakesThisAuto) {
  write("p/problem.yaml", "function: {signature: 'int f(int n)'}\n");
  write("p/tests/a.yaml", "- {input: 3, output: 3}\n");
  const Outcome cpp = submit(
      "p", "a.cpp",
      "#include <cstddef>\nint f(int n) {\n"
      "  return [](this auto&& self, int k) -> int { return k ? 1 + self(k - 1) : 0; }(n);\n}\n");
  EXPECT_EQ(verdict_in(cpp), "AC") << cpp;
}

TEST_F(StructureSearch, OnlyAFunctionMayCaptureAVariableLengthArray) {
  const std::string source =
      "int f(int n) {\n  int a[n][n];\n  [&] { a[1][2] = n; }();\n  return a[1][2];\n}\n";
  write("p/problem.yaml", "function: {signature: 'int f(int n)'}\n");
  write("p/tests/a.yaml", "- {input: 3, output: 3}\n");
  const Outcome function = submit("p", "a.cpp", "#include <cstddef>\n" + source);
  EXPECT_EQ(verdict_in(function), "AC") << function;
  write("q/problem.yaml", "title: Q\n");
  write("q/tests/a.yaml", "- {input: '3', output: '3'}\n");
  EXPECT_EQ(verdict_in(submit("q", "b.cpp", source + "int main() { f(3); }\n")), "CE");
}

TEST_F(StructureSearch, TyposAreNotBlamedOnTheLibrary) {
  write("p/problem.yaml", "function: {signature: 'int[] f(int n)'}\n");
  write("p/tests/a.yaml", "- {input: 3, output: [3]}\n");
  const Outcome outcome =
      submit("p", "a.cpp", "vector<int> f(int n) {\n  first_typo++;\n  return {second_typo};\n}\n");
  EXPECT_EQ(verdict_in(outcome), "CE");
  EXPECT_TRUE(outcome.says("second_typo")) << outcome;
}

TEST_F(StructureSearch, AMillionNodesFitInPyPysMemory) {
  std::string list = "1000000\n";
  for (int i = 0; i < 1'000'000; ++i) list += std::to_string(i % 1000) + " ";
  write("p/problem.yaml",
        "limits: {time: 20s}\nfunction: {signature: ListNode f(ListNode head)}\n");
  write("p/tests/list.in", list + "\n");
  write("p/tests/list.out", list + "\n");
  write("p/tests/a.yaml", "- {input_file: list.in, output_file: list.out}\n");
  const Outcome outcome = submit("p", "a.py", "def f(head): return head\n", {"--language", "pypy"});
  EXPECT_EQ(verdict_in(outcome), "AC") << outcome;
}

}  // namespace
}  // namespace judge::e2e
