#include "e2e/icpc_fixture.h"

namespace judge::e2e {
namespace {

class Export : public VerifyingTest {
 protected:
  void put(const std::string& name, std::string_view text) const { write("own/" + name, text); }

  // Exports `own` to `out`, which must give each submission the verdict and score that it had.
  Json export_and_compare(std::size_t submissions, const std::string& format = "legacy") const {
    fs::remove_all(folder() / "out");
    const Outcome before = judge({"verify", "own", "--json"});
    EXPECT_EQ(before.status, 0) << before;
    const Outcome exported = judge({"export", "own", "--to", "out", "--format", format, "--json"});
    EXPECT_EQ(exported.status, 0) << exported;
    const Outcome after = judge({"verify", "out", "--strict", "--json"});
    EXPECT_EQ(after.status, 0) << after;
    const auto result_in = [](const Outcome& verified, const Json& path) -> Json {
      const Json all = verified.json()["problems"][0]["submissions"];
      for (const Json& entry : all) {
        if (entry["path"] == path) return {entry["verdict"], entry["score"]};
      }
      return path;
    };
    Json report = exported.json();
    EXPECT_EQ(report["submissions"].size(), submissions) << exported;
    for (const Json& entry : report["submissions"]) {
      EXPECT_EQ(result_in(after, entry["path"]), result_in(before, entry["original"])) << entry;
    }
    return report;
  }

  // The verdict and the score of each submission in `out`, by its file's name.
  Json in_domjudge(Words command = {}) const {
    command.insert(command.begin(), {"python3", in_source("tools/peer_domjudge.py")});
    command.emplace_back("out");
    const Outcome outcome = start(command).finish();
    EXPECT_EQ(outcome.status, 0) << outcome;
    const Json all = outcome.json();
    Json results;
    for (const auto& [path, result] : all.items()) {
      results[fs::path(path).stem()] = Json::array({result["verdict"], result["score"]});
    }
    return results;
  }

  bool is_legal(const std::string& input) const {
    return judge({"add", "out", "--input", input}).status == 0;
  }

  // A stdin/stdout problem that asks for twice its input.
  void put_twice(const std::string& settings = "") const {
    put("problem.yaml", "title: Twice\n" + settings);
    put("reference.py", "print(2 * int(input()))\n");
    put("tests/examples.yaml", "sample: true\ncases:\n- {input: 1, output: 2}\n");
  }
};

TEST_F(Export, WrapsFunctionsInCppJavaAndPython) {
  put("problem.yaml", R"(function:
  class: Words
  signature: string[] pick(string[] words, char[][] marks, long[] sizes, bool all, double scale)
)");
  put("tests/cases.yaml", R"(
- input: {words: ["a b", "", " é"], marks: [[" ", x], []], sizes: [-9223372036854775808], all: true,
          scale: 0.5}
  output: ["a b", "", " é"]
- {input: {words: [c], marks: [], sizes: [], all: false, scale: 1e-300}, output: []}
)");
  put("reference.cpp", R"(#include <cstdio>
#include <string>
#include <vector>
#define int long long
using std::vector;
struct Words {
  vector<std::string> pick(vector<std::string>& w, vector<vector<char>> m, vector<int> s, bool all,
                           double scale) {
    std::puts("debug");
    return all && m[0][0] == ' ' && s[0] < -(1LL << 62) && scale == 0.5
               ? w
               : vector<std::string>();
  }
};
signed main() {}
)");
  put("submissions/accepted/with main.java", R"(package a.b;
public class Main {
  private List<String> pick(String[] w, List<List<Character>> m, long[] s, boolean all, double d) {
    System.out.print("debug");
    return all && m.get(0).get(0) == ' ' && s[0] < 0 && d == 0.5 ? List.of(w) : List.of();
  }
  public static void main(String[] args) { new Main(); }
})");
  put("submissions/accepted/bare.py", R"(class Solution:
    def pick(self, w: List[str], m, s, all, scale):
        print("debug")
        return deque(w) if all and m == [[" ", "x"], []] and s[0] < 0 and scale == 0.5 else []
if __name__ == "__main__": exit(1)
)");
  put("submissions/wrong_answer/trims.py",
      "def pick(w, m, s, all, scale): return [x.strip() for x in w if all]");
  put("submissions/wrong_answer/nothing.py", "def pick(w, m, s, all, scale): pass");
  put("submissions/run_time_error/leaves.py", "def pick(w, m, s, all, scale): sys.exit(0)");
  put("submissions/accepted/other.js",
      "function pick(w, m, s, all, scale) { return all ? w : []; }");
  const Json report = export_and_compare(6);
  EXPECT_TRUE(contains(report["left_out"].dump(), "other.js")) << report;
  EXPECT_EQ(read("out/data/secret/1-cases/2.in"),
            "1\nc\n0\n0\nfalse\n0." + std::string(299, '0') + "1\n");
  EXPECT_TRUE(contains(read("out/problem_statement/problem.en.tex"), "\\section*{Input}"));
}

TEST_F(Export, WrapsAMethodThatIsNamedLikeATypeOfTheLibrary) {
  put("problem.yaml", "function: {signature: int rank(int a)}\n");
  put("tests/cases.yaml", "- {input: {a: 1}, output: 2}\n");
  put("reference.cpp", R"(#include <type_traits>
using namespace std;
struct Solution { int rank(int a) { return a + 1; } };)");
  export_and_compare(1);
}

TEST_F(Export, KeepsTheConstraintsAndTheTypedValidatorAndChecker) {
  put("problem.yaml", R"(function:
  signature: int larger(int[] a, string[] rows)
constraints:
  a: {length: [1, 3], items: {range: [1, 9]}, sorted: true, distinct: true}
  rows: {rectangular: true, items: {pattern: "[[:lower:]]+"}}
)");
  put("tests/cases.yaml", "- {input: {a: [1, 2], rows: [ab]}, output: 3}\n");
  put("reference.py", "def larger(a, rows): return a[-1] + 1");
  const std::string head = "#include <string>\n#include <vector>\nusing namespace std;\nstring ";
  put("validator.cpp", head + R"(validate(vector<int> a, vector<string>) {
    return a[0] == 7 ? "unlucky" : ""; })");
  put("checker.cpp", head + R"(check(vector<int> a, vector<string>, int got, int) {
    return got > a.back() ? "" : "too small"; })");
  put("submissions/accepted/program.py", "print(100)");
  put("submissions/wrong_answer/zero.py", "def larger(a, rows): return 0");
  put("submissions/wrong_answer/junk.py", "print('100 x')");
  export_and_compare(4);
  EXPECT_TRUE(fs::exists(folder() / "out/output_validators/checker/build"));
  EXPECT_TRUE(is_legal("2\n3 4\n2\nab\ncd\n"));
  for (const char* input : {"0\n0\n", "1\n10\n0\n", "2\n4 3\n0\n", "2\n3 3\n0\n", "1\n7\n0\n",
                            "1\n3\n1\nA\n", "1\n3\n2\na\nbc\n", "1\n03\n0\n", "1\n3\n0\n0\n"}) {
    EXPECT_FALSE(is_legal(input)) << input;
  }
}

TEST_F(Export, GivesEachValidatorTheArgumentsOfTheGroup) {
  put_twice("validator: [most.py, {file: told.py, protocol: testlib, arguments: [own]}]\n");
  put("tests/small.yaml", "validator_arguments: [5, a 'b]\ncases: [{input: 2, output: 4}]\n");
  put("most.py", R"(import sys
exit(42 if sys.argv[1:] == ["5", "a 'b"] * (1 < int(input()) <= 5) else 43))");
  put("told.py", R"py(import sys
group = ["examples"] if input() == "1" else ["small", "5", "a 'b"]
exit(sys.argv[1:] != ["own", "--group", *group]))py");
  for (const char* format : {"legacy", "2025-09"}) {
    EXPECT_EQ(export_and_compare(1, format)["left_out"].size(), 1U) << "only the statement";
    EXPECT_EQ(judge({"add", "out", "--input", "5", "--group", "2-small"}).status, 0);
    EXPECT_EQ(judge({"add", "out", "--input", "6", "--group", "2-small"}).status, 1);
  }
}

TEST_F(Export, ComparesAnswersAsTheProblemDoes) {
  put("tests/cases.yaml", "- {input: '', output: \"a 1.0\\na 1.2\\nb\\n\"}\n");
  put("reference.py", "print('a 1.0\\na 1.2\\nb')");
  for (const auto& [rule, right, wrong] : std::vector<std::array<std::string, 3>>{
           {"{}", "a 1.0 a 1.2 b", R"(A 1.0\na 1.2\nb)"},
           {"{mode: exact}", R"(a 1.0\r\na 1.2\nb)", R"(a 1.0\na 1.2\nb )"},
           {"{mode: unordered, tolerance: 0.1}", R"(b \na 1.3\na 1.1\n)", R"(a 1.2\na 1.2\nb)"}}) {
    put("problem.yaml", "compare: " + rule + "\n");
    put("submissions/accepted/right.py", "print('" + right + "')");
    put("submissions/wrong_answer/wrong.py", "print('" + wrong + "')");
    SCOPED_TRACE(rule);
    export_and_compare(3);
  }
}

TEST_F(Export, KeepsPointsRequirementsAndATestlibCheckersScores) {
  put_twice(
      "checker: {file: check.py, protocol: testlib, full_points: 1}\n"
      "validator: {file: valid.py, protocol: testlib}\n"
      "expect: {partially_accepted/one.py: {score: [50, 60], groups: {small: AC, summed: WA}}}\n");
  put("tests/small.yaml", "points: 20\ncases:\n- {input: 2, output: 4}\n");
  put("tests/summed.yaml",
      "points: 80\nscoring: sum\nrequires: [small]\ncases:\n"
      "- {input: 3, output: 6}\n- {input: 4, output: 8}\n");
  put("valid.py", "exit(3 * (int(input()) > 9))\n");
  put("check.py", R"(import sys
got, expected = (int(open(name).read()) for name in sys.argv[2:4])
if got == -expected: print("points 0.5", file=sys.stderr)
sys.exit(0 if got == expected else 7 if got == -expected else 1)
)");
  put("submissions/partially_accepted/one.py", "n = int(input())\nprint(2 * n * (n != 4))\n");
  put("submissions/wrong_answer/skips_small.py", "n = int(input())\nprint(2 * n * (n != 2))\n");
  EXPECT_TRUE(contains(export_and_compare(3)["left_out"].dump(), "what `expect` says"));
  const std::string halved = "n = int(input())\nprint(-8 if n == 4 else 2 * n)\n";
  EXPECT_EQ(graded("own", halved)["score"], 80);
  EXPECT_EQ(graded("out", halved)["score"], 80);
  EXPECT_FALSE(is_legal("10"));

  write("out/submissions/partially_accepted/halved.py", halved);
  EXPECT_EQ(in_domjudge({"--points"}),
            R"({"reference": ["AC", 100], "one": ["WA", 60], "halved": ["AC", 80],
                               "skips_small": ["WA", 0]})"_json);
  EXPECT_EQ(in_domjudge()["one"], R"(["WA", null])"_json);
  export_and_compare(3, "2025-09");
  EXPECT_EQ(graded("out", halved)["score"], 80);
  EXPECT_TRUE(contains(read("out/data/secret/3-summed/test_group.yaml"), "[secret/2-small]"));
  EXPECT_EQ(read("out/submissions/submissions.yaml"),
            "partially_accepted/one.py:\n  score: [50, 60]\n  secret/2-small: {permitted: [AC]}\n"
            "  secret/3-summed: {required: [WA]}\n");
}

TEST_F(Export, SumsCasesAndKeepsRequirementsThatAreNotInherited) {
  put_twice();
  const std::string cases = "cases: [{input: N0, output: M0}, {input: N1, output: M2}]\n";
  const auto put_group = [&](const std::string& name, int tens, const std::string& settings) {
    put("tests/" + name + ".yaml", settings + substitute(cases, {{"N", std::to_string(tens)},
                                                                 {"M", std::to_string(2 * tens)}}));
  };
  put_group("a", 1, "points: 10\nscoring: sum\n");
  put_group("b", 2, "points: 30\nrequires: [a]\n");
  put_group("c", 3, "points: 60\nrequires: [b]\n");
  put("submissions/partially_accepted/one.py", "n = int(input())\nprint(2 * n * (n != 11))\n");
  export_and_compare(2);
  EXPECT_EQ(in_domjudge({"--points"})["one"], R"(["WA", 65])"_json);
  EXPECT_TRUE(contains(export_and_compare(2, "2025-09")["caveats"].dump(), "DOMjudge"));

  put_group("c", 3, "points: 0.5\n");
  const Outcome refused = judge({"export", "own", "--to", "half", "--format", "2025-09"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_TRUE(refused.says("c.yaml")) << refused;
}

TEST_F(Export, CarriesScoresThatTheCheckersTextDoesNotShow) {
  put_twice();
  put("tests/least.yaml",
      "points: 40\nscoring: min\ncases: [{input: 2, output: 4}, {input: 3, output: 6}]");
  put("tests/whole.yaml", "points: 60\ncases: [{input: 4, output: 8}]");
  put("checker.py", R"(import sys
got, expected = int(input()), int(open(sys.argv[2]).read())
if got == -expected: print(10, file=open(sys.argv[3] + "sco" + "re.txt", "w"))
sys.exit(42 if abs(got) == expected else 43)
)");
  const std::string head = "n = int(input())\nprint(";
  put("submissions/partially_accepted/part.py", head + "-4 if n == 2 else 2 * n)");
  put("submissions/partially_accepted/wrong.py", head + "0 if n == 3 else 2 * n)");
  const std::string part_of_whole = head + "-8 if n == 4 else 2 * n)";
  EXPECT_EQ(graded("own", part_of_whole)["score"], 40);
  for (const char* format : {"2025-09", "legacy"}) {
    export_and_compare(3, format);
    EXPECT_EQ(graded("out", part_of_whole)["score"], 40) << format;
  }
  EXPECT_EQ(in_domjudge({"--points"}),
            R"({"reference": ["AC", 100], "part": ["AC", 70], "wrong": ["WA", 60]})"_json);
}

TEST_F(Export, KeepsACheckersCrashAJudgeError) {
  put_twice("checker: {file: check.py, protocol: testlib}\n");
  put("check.py", "import sys\nsys.exit(int(open(sys.argv[2]).read()) != 2)\n");
  export_and_compare(1);
  for (const char* problem : {"own", "out"}) {
    EXPECT_EQ(verdict_on(problem, "print(3)"), "WA") << problem;
    EXPECT_EQ(verdict_on(problem, "print('x')"), "JE") << problem;
  }
}

TEST_F(Export, ListsWhatDomjudgeCannotDoForAScoredInteractor) {
  put_twice();
  put("tests/summed.yaml", "points: 10\nscoring: sum\ncases: [{input: 2}, {input: 3}]");
  put("tests/shown.yaml", R"({sample: true, cases: [{input: 0, dialogue: "< 0\n> 0\n"}]})");
  put("interactor.py", R"(import sys
n = int(open(sys.argv[1]).read())
print(n, flush=True)
sys.exit(42 if sys.stdin.readline().strip() == str(2 * n) else 43)
)");
  put("submissions/partially_accepted/four.py", "print(min(4, 2 * int(input())))");
  EXPECT_TRUE(contains(export_and_compare(2)["caveats"].dump(), "remove the word `score`"));
  EXPECT_TRUE(contains(read("out/data/sample/testdata.yaml"), "grader_flags: sum\n"));
  write("out/problem.yaml", substitute(read("out/problem.yaml"), {{" score\n", "\n"}}));
  EXPECT_EQ(in_domjudge({"--points"}), R"({"reference": ["AC", 10], "four": ["WA", 5]})"_json);
}

TEST_F(Export, WritesThe2025Format) {
  put("problem.yaml", "function: {signature: double half(int n)}\nlimits: {time: 1500ms}\n");
  put("tests/cases.yaml",
      "- {input: {n: 1}, output: 0.5, note: 'odd: so'}\n- {input: {n: 2}, output: 1}");
  put("reference.py", "def half(n): return n / 2 + 1e-12");
  put("submissions/wrong_answer/mixed.py", "def half(n): return 1 / (2 - n)");
  const Json report = export_and_compare(2, "2025-09");
  EXPECT_EQ(report["submissions"][1]["path"], "submissions/rejected/mixed");
  EXPECT_TRUE(fs::exists(folder() / "out/submissions/accepted/reference/__main__.py"));
  EXPECT_TRUE(fs::exists(folder() / "out/statement/problem.en.tex"));
  EXPECT_TRUE(contains(read("out/problem.yaml"), "time_limit: 1.5\n  time_resolution: 1.5\n"));
  EXPECT_EQ(read("out/domjudge-problem.ini"), "timelimit = 1.5\n");
}

TEST_F(Export, WritesNothingIfACaseIsIllegalOrTheReferenceFails) {
  const auto expect_refusal = [&](const std::string& words) {
    const Outcome outcome = judge({"export", "own", "--to", "out.zip"});
    EXPECT_EQ(outcome.status, 1) << outcome;
    EXPECT_TRUE(outcome.says(words)) << outcome;
    EXPECT_EQ(list_folder(folder()).size(), 1U);
  };
  put_twice();
  put("reference.py", "print(3)");
  expect_refusal("got WA on examples/1");
  put_twice();
  put("validator.py", "exit(43)");
  expect_refusal("the validator refuses examples/1");
  fs::remove_all(folder() / "own");
  put("problem.yaml", "function: {signature: int same(int n)}\nconstraints: {n: {range: [1, 9]}}");
  put("tests/cases.yaml", "- {input: {n: 10}, output: 10}\n");
  expect_refusal("cases.yaml:1");
}

TEST_F(Export, JoinsATestlibInteractorAndItsChecker) {
  put_twice(
      "interactor: {file: ask.c, protocol: testlib}\n"
      "checker: {file: check.py, protocol: testlib}\n");
  put("ask.c", R"(#include <stdio.h>
int main(int argc, char** argv) {
  int n;
  if (argc < 3 || fscanf(fopen(argv[1], "r"), "%d", &n) != 1) return 3;
  printf("%d\n", n);
  fflush(stdout);
  if (scanf("%d", &n) != 1) return 2;
  fprintf(fopen(argv[2], "w"), "%d\n", n);
})");
  put("check.py", "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())\n");
  put("submissions/wrong_answer/thrice.py", "print(3 * int(input()))\n");
  put("submissions/wrong_answer/junk.py", "print('x')\n");
  put("submissions/run_time_error/crash.py", "input()\n1 / 0\n");
  export_and_compare(4);
  EXPECT_FALSE(fs::exists(folder() / "out/data/sample"));
  EXPECT_EQ(in_domjudge(), R"({"reference": ["AC", null], "thrice": ["WA", null],
                               "junk": ["WA", null], "crash": ["RE", null]})"_json);
}

TEST_F(Export, KeepsHeadersOfOneNameApartInOneFolder) {
  put_twice(
      "interactor: {file: a/ask.c, protocol: testlib}\nchecker: {file: b/check.c, protocol: "
      "testlib}\n");
  put("a/status.h", "#define ASKED 0\n");
  put("b/status.h", "#define CHECKED 0\n");
  put("a/ask.c", "#include \"status.h\"\nint main(void) { return ASKED; }\n");
  put("b/check.c", "#include \"status.h\"\nint main(void) { return CHECKED; }\n");
  put("reference.py", "pass\n");
  export_and_compare(1);
  EXPECT_EQ(in_domjudge()["reference"][0], "AC");
}

TEST_F(Export, LeavesOutARustSolutionThatNeedsACrate) {
  put_twice();
  write("twice/Cargo.toml", "[package]\nname = 'twice'\nversion = '1.0.0'\n");
  write("twice/src/lib.rs", "pub const TWO: i32 = 2;");
  write(
      "crates/Cargo.toml",
      "[package]\nname = 'all'\nversion = '1.0.0'\n[dependencies]\ntwice = {path = '../twice'}\n");
  write("crates/src/lib.rs", "");
  write("languages.yaml", "rust: {crates: crates/Cargo.toml}");
  environment.push_back("JUDGE_LANGUAGES=" + (folder() / "languages.yaml").string());
  put("submissions/accepted/needs.rs", R"(fn main() { println!("{}", twice::TWO) })");
  put("submissions/accepted/alone.rs", R"(fn main() { let twice = 2; println!("{}", twice) })");
  const std::string left_out = export_and_compare(2)["left_out"].dump();
  EXPECT_TRUE(contains(left_out, "needs.rs") && contains(left_out, "only with the crates"))
      << left_out;
}

TEST_F(Export, WritesAZipAndNeverOverwrites) {
  put_twice("limits: {time: 1500ms}\n");
  put("submissions/wrong_answer/right.py", read("own/reference.py"));
  const Outcome outcome = judge({"export", "own", "--to", "twice.zip"});
  EXPECT_TRUE(outcome.says("right.py: expected WA, got AC")) << outcome;
  ASSERT_EQ(shell("python3 -m zipfile -e twice.zip out").status, 0);
  EXPECT_EQ(graded("out", read("own/reference.py"))["limits"]["time_ms"], 1500);
  EXPECT_EQ(judge({"verify", "out", "--strict"}).status, 0);
  for (const char* taken : {"twice.zip", "out", "own"}) {
    EXPECT_EQ(judge({"export", "own", "--to", taken}).status, 2) << taken;
  }
}

TEST_F(Export, LeavesNothingWhenThePlainFormCannotHoldACase) {
  put("problem.yaml", "function: {signature: int size(string text)}\n");
  put("tests/cases.yaml", "- {input: {text: \"a\\nb\"}, output: 3}\n");
  const Outcome outcome = judge({"export", "own", "--to", "out"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_TRUE(outcome.says("cases.yaml:1")) << outcome;
  EXPECT_EQ(list_folder(folder()).size(), 1U);
}

TEST_F(Export, RemovesStrayBlanksAndThenRefusesThem) {
  put("problem.yaml", "input: |\n  n x:double\n  a[n]\n  s:line\n");
  put("reference.py", "print(0)\n");
  put("make.py", "print('1 2 \\n3\\nc')\n");
  put("tests/a.yaml", R"(
cases: [{input: "2  1e3\n\n 3\t4 \na  b\n\n", output: 0}]
generate: [{generator: make.py}]
)");
  ASSERT_EQ(judge({"refresh", "own", "--write"}).status, 0);
  const Json report = export_and_compare(1);
  EXPECT_TRUE(contains(report["left_out"].dump(), "stray blanks in the input of a/1")) << report;
  EXPECT_EQ(read("out/data/secret/1-a/1.in"), "2 1000\n3 4\na  b\n");
  EXPECT_TRUE(is_legal("1 1\n5\nb\n"));
  EXPECT_FALSE(is_legal("1  1\n6\nb\n"));
}

TEST_F(Export, ItsValidatorTakesACrThatACaseHolds) {
  put("reference.py", "print(0)\n");
  put("tests/a.yaml", R"([{input: "a\rb\r\n", output: 0}])");
  for (const char* settings : {"title: Free", "input: s:line"}) {
    put("problem.yaml", settings);
    export_and_compare(1);
    EXPECT_EQ(read("out/data/secret/1-a/1.in"), "a\rb\r\n");
  }
}

TEST_F(Export, PrintsInputThenOutputThenSamplesWithBoundsAsMathematics) {
  put_twice(R"(input: '"1" a[] '
constraints: |
  a.length <= 2e5
  -10^9 <= a[i] * 2 <= 2^(30 + 1)
)");
  put("statement.md", "Use `x <= 2`.\n\n## Output\n\nOne number.\n");
  ASSERT_EQ(judge({"export", "own", "--to", "out"}).status, 0);
  const auto expect_in_order = [&](const std::string& file, const Words& parts) {
    const std::string text = read(file);
    std::size_t at = 0;
    for (const std::string& part : parts) {
      at = text.find(part, at);
      ASSERT_NE(at, std::string::npos) << part << " in\n" << text;
    }
  };
  expect_in_order("out/problem_statement/problem.en.tex",
                  {"\\texttt{x", "{Input}", "\\texttt{1}", "$a$", "$|a| \\le 2 \\cdot 10^{5}$",
                   "$-10^{9} \\le a_{i} \\cdot 2 \\le 2^{30 + 1}$", "{Output}"});
  expect_in_order("out/problem.txt", {"## Input", "## Output", "## Sample input 1\n\n1\n"});
}

}  // namespace
}  // namespace judge::e2e
