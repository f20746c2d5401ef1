#include "e2e/solution_harness.h"

namespace judge::e2e {
namespace {

using CompiledFunctions = SolutionTest;

TEST_F(CompiledFunctions, AMainMakesAProgramUnlessTheFunctionIsAskedFor) {
  write("p/problem.yaml", "limits: {time: 10s}\nfunction: {signature: int nextID(int n)}\n");
  write("p/tests/a.yaml", "- {input: {n: 1}, output: 2}\n");
  for (const auto& [file, text] : Substitutions{
           {"a.go", "package main\nfunc nextID(n int) int { return n + 1 }\nfunc main() {}\n"},
           {"a.rs",
            "struct Solution;\nimpl Solution { fn next_id(n: i32) -> i32 { n + 1 } }\nfn main() "
            "{}\n"}}) {
    EXPECT_EQ(submit("p", file, text).json()["entry"]["kind"], "program");
    const Outcome called = submit("p", file, text, {"--as", "function"});
    EXPECT_EQ(verdict_in(called), "AC") << called;
  }
  const Outcome mistyped = submit("p", "a.go", "func nextID(n string) int { return 2 }\n");
  EXPECT_TRUE(mistyped.says("func nextID(n int) int")) << mistyped;
}

TEST_F(CompiledFunctions, MacrosOfTheCommandLineDoNotReachTheDriver) {
  const Outcome outcome = submit(language_problem("twice"), "a.cpp",
                                 "int twice(int n) { return N * n; }\n", {"-D", "N=2"});
  EXPECT_EQ(verdict_in(outcome), "AC") << outcome;
}

TEST_F(CompiledFunctions, GoGetsPackagesThatEarlierErrorsHide) {
  std::string source = "func twice(n int) int {\n";
  for (const char* name : {"sort.Ints", "math.Abs", "strings.Cut", "bits.Len"}) {
    for (int i = 0; i < 10; ++i) source.append("_ = ").append(name) += '\n';
  }
  const Outcome outcome = submit(language_problem("twice"), "a.go", source + "return 2 * n\n}\n");
  EXPECT_EQ(verdict_in(outcome), "AC") << outcome;
}

TEST_F(CompiledFunctions, GoHasTheContainersOfGods) {
  const Outcome outcome = submit(language_problem("twice"), "a.go",
                                 "func twice(n int) int {\n"
                                 "  tree := redblacktree.NewWith(utils.IntComparator)\n"
                                 "  tree.Put(n, 2*n)\n"
                                 "  return tree.Left().Value.(int)\n}\n");
  EXPECT_EQ(verdict_in(outcome), "AC") << outcome;
}

TEST_F(CompiledFunctions, MayHaveANameThatTheLanguageUses) {
  write("p/tests/a.yaml", "- {input: {n: 1}, output: 0}\n");
  const auto check = [&](const std::string& name, const std::string& file, const char* text) {
    write("p/problem.yaml",
          "limits: {time: 10s}\nfunction: {signature: int " + name + "(int n)}\n");
    const Outcome outcome = submit("p", file, text);
    EXPECT_EQ(verdict_in(outcome), "AC") << outcome;
  };
  check("delete", "a.js", "class Solution { delete(n) { return n - 1; } }\n");
  check("numbers", "a.cpp", "#include <numbers>\nint numbers(int n) { return n - 1; }\n");
  check("rank", "a.cpp", "struct Solution { int rank(int n) { return n - 1; } };\n");
}

TEST_F(CompiledFunctions, ARustNodeNeedsNewOnlyForFieldsOfItsOwn) {
  write("p/problem.yaml",
        "limits: {time: 10s}\nfunction: {signature: ListNode same(ListNode a)}\n");
  write("p/tests/a.yaml", "- {input: {a: [1, 2]}, output: [1, 2]}\n");
  for (const std::string rest : {"}",
                                 "tag: String }\nimpl ListNode { fn new(val: i32) -> Self {\n"
                                 "  Self { val, next: None, tag: String::new() } } }"}) {
    const Outcome outcome = submit("p", "a.rs",
                                   "type List = Option<Box<ListNode>>;\n"
                                   "fn same(a: List) -> List { a }\n"
                                   "struct ListNode { val: i32, next: List, " +
                                       rest);
    EXPECT_EQ(verdict_in(outcome), "AC") << outcome;
  }
}

TEST_F(CompiledFunctions, RustsUnsignedNumbersNeverWrap) {
  write("p/problem.yaml", "limits: {time: 10s}\nfunction: {signature: long shifted(int n)}\n");
  write("p/tests/a.yaml",
        "- {input: 1, output: 4294967296}\n- {input: -1, output: -4294967296}\n"
        "- {input: 0, output: -1}\n");
  const Outcome outcome =
      submit("p", "a.rs",
             "fn shifted(n: u32) -> u64 { if n == 0 { u64::MAX } else { (n as u64) << 32 } }");
  EXPECT_EQ(outcome.json()["cases"][0]["verdict"], "AC") << outcome;
  EXPECT_TRUE(outcome.says("the input has -1, which u32 cannot hold")) << outcome;
  EXPECT_TRUE(outcome.says("returned 18446744073709551615 where the signature has long"))
      << outcome;
}

TEST_F(CompiledFunctions, APythonNodeNeedsNoDefaults) {
  write("p/problem.yaml", "limits: {time: 10s}\nfunction: {signature: int width(Node root)}\n");
  write("p/tests/a.yaml", "- {input: {root: [1, null, 2, 3]}, output: 2}\n");
  const Outcome outcome = submit("p", "a.py",
                                 "class Node:\n"
                                 "    def __init__(self, val, children):\n"
                                 "        self.val, self.children = val, children\n"
                                 "def width(root):\n"
                                 "    return len(root.children)\n");
  EXPECT_EQ(verdict_in(outcome), "AC") << outcome;
}

TEST_F(CompiledFunctions, OnlyTheFunctionsOwnJsDocAsksForBigInts) {
  write("kind/problem.yaml", "function: {signature: string kind(long n)}\n");
  const auto given = [&](const std::string& source) {
    write("mine.js", source);
    return judge({"run", "kind", "mine.js", "--input", "1"}).out;
  };
  const std::string doc = "/**\n * @param {BigInt} n\n * @return {string}\n */\n";
  const std::string function = "var kind = (n) => typeof n;\n";
  EXPECT_EQ(given(doc + function), "\"bigint\"\n");
  EXPECT_EQ(given(doc + "function helper(n) {}\n" + function), "\"number\"\n");
}

TEST_F(CompiledFunctions, TypeScriptHasPriorityQueues) {
  write("p/problem.yaml", "limits: {time: 10s}\nfunction: {signature: 'int[] down(int[] a)'}\n");
  write("p/tests/a.yaml", "- {input: {a: [3, 9, 1, 7, 3, 8, 2]}, output: [9, 8, 7, 3, 3, 2, 1]}\n");
  const Outcome outcome = submit("p", "a.ts",
                                 "function down(a: number[]): number[] {\n"
                                 "  const queue = new MaxPriorityQueue<number>();\n"
                                 "  a.forEach((item) => queue.enqueue(item));\n"
                                 "  return a.map(() => queue.dequeue());\n}\n");
  EXPECT_EQ(verdict_in(outcome), "AC") << outcome;
}

TEST_F(CompiledFunctions, ScriptsHaveQueuesThatAgreeWithAnArray) {
  write("p/problem.yaml", "limits: {time: 10s}\nfunction: {signature: int agreed(int steps)}\n");
  write("p/tests/a.yaml", "- {input: {steps: 2000}, output: 2000}\n");
  const Outcome outcome = submit("p", "a.js", R"(
function agreed(steps) {
  const deque = new Deque([7, 8]), row = [7, 8], queue = Queue.fromArray([1]), line = [1];
  for (let step = 0, seed = 1; step < steps; step++) {
    seed = (seed * 48271) % 2147483647;
    const [got, wanted] = [
      () => [deque.pushBack(step).size(), row.push(step)],
      () => [deque.pushFront(step).size(), row.unshift(step)],
      () => [deque.popBack(), row.pop() ?? null],
      () => [deque.popFront(), row.shift() ?? null],
      () => [queue.enqueue(step).size(), line.push(step)],
      () => [queue.dequeue(), line.shift() ?? null],
    ][seed % 6]();
    if (got !== wanted || `${deque.toArray()};${queue.toArray()}` !== `${row};${line}`) return step;
  }
  return steps;
})");
  EXPECT_EQ(verdict_in(outcome), "AC") << outcome;
}

TEST_F(CompiledFunctions, ScriptsHaveLodashUnlessTheyTakeItsName) {
  write("p/problem.yaml", "limits: {time: 10s}\nfunction: {signature: int total(int n)}\n");
  write("p/tests/a.yaml", "- {input: {n: 4}, output: 6}\n");
  const std::string summed = "function total(n) { return _.sum(_.range(n)); }\n";
  for (const auto& [file, source] :
       Substitutions{{"a.ts", summed},
                     {"b.js", "const _ = require('lodash');\n" + summed},
                     {"c.ts", "import _ from 'lodash';\n" + summed},
                     {"d.js", "function total(n) { for (_ of [2]) n += _; return n; }\n"}}) {
    for (const char* mode : {"namespaces", "landlock"}) {
      const Outcome outcome = submit("p", file, source, {"--isolation", mode});
      EXPECT_EQ(verdict_in(outcome), "AC") << source << outcome;
    }
  }
}

}  // namespace
}  // namespace judge::e2e
