#include <map>

#include "e2e/solution_harness.h"

namespace judge::e2e {
namespace {

class Start : public SolutionTest, public testing::WithParamInterface<std::string> {
 protected:
  void expect_accepted_skeleton(const std::string& settings, const std::string& one_case) const {
    write("p/problem.yaml", "limits: {time: 10s}\n" + settings);
    write("p/tests/a.yaml", "- " + one_case + "\n");
    const Outcome skeleton = judge({"start", "p", "--language", GetParam()});
    ASSERT_EQ(skeleton.status, 0) << skeleton;
    const Outcome outcome = submit("p", "mine", skeleton.out, {"--language", GetParam()});
    EXPECT_EQ(verdict_in(outcome), "AC") << skeleton.out << outcome;
    EXPECT_EQ(outcome.json()["compile"]["output"], "") << skeleton.out;
  }
};

TEST_P(Start, ASkeletonForStdinRunsAndPrintsNothing) {
  expect_accepted_skeleton("", "{input: 1 2, output: ''}");
}

TEST_P(Start, ASkeletonTakesEveryTypeAndNamesThatItsLanguageReserves) {
  expect_accepted_skeleton(
      "function:\n  class: Game\n  signature: char[][] play(bool in, char type, int end, long new, "
      "double self, string[] string, int[][] play, char[] from, bool[][][] len, long[] final)\n",
      "input: {in: true, type: x, end: 1, new: 2, self: 0.5, string: [a b], play: [[1], []], "
      "from: [], len: [[[false]]], final: [3, 4]}\n  output: []");
}

class StartWithNodes : public Start {};

TEST_P(StartWithNodes, ASkeletonIsAWholeClass) {
  expect_accepted_skeleton(
      "function:\n  class: Grove\n  constructor: (TreeNode root)\n  methods:\n"
      "    - void add(Node top, ListNode[] lists)\n    - ListNode walk()\n",
      "{input: {calls: [Grove, add, walk], arguments: [[[1]], [[], [[2]]], []]}, "
      "output: [null, null, []]}");
}

INSTANTIATE_TEST_SUITE_P(, StartWithNodes,
                         testing::Values("cpp", "java", "python", "javascript", "typescript",
                                         "rust", "go"),
                         [](const auto& test) { return test.param; });

// The last line of the layout is read rightly only if all before it was.
TEST_P(Start, ASkeletonReadsEveryPartOfALayout) {
  write("p/problem.yaml", R"(limits: {time: 10s}
input: |
  tests t
  for i c:char x:double
  a[for]
  text:line
  w[2]:string rest:line
  open[]
  repeat min(i, 2^2) + abs(0 - i) / 2 - max(i % 2, 0):
    k b[k]
  repeat sum(k) + sum(a) + text.length + open.length + a[0] + w.length:
    either:
      "\\" l
      "B"
  none[for - for]
  repeat: u v
  "0" "0"
  big last:string
constraints: 0 <= t, i, k <= 9
)");
  const std::string test =
      "2 2 z 0.5\n1 0\n \xC3\xA9\nab c  d e\n4 5\n1 7\n2 8 9\n0\n"
      "\\ 5\nB\nB\nB\nB\nB\nB\nB\nB\nB\nB\n\\ 6\n\n0 1\n\n0  0\n-9223372036854775807 end\n";
  write("p/tests/1.in", "2\n" + test + test);
  write("p/tests/1.out", "-9223372036854775807 end\n-9223372036854775807 end\n");
  const std::map<std::string, std::string> printing{
      {"cpp", "cout << big << ' ' << last << endl;"},
      {"c", R"(printf("%lld %s\n", big, last);)"},
      {"java", R"(out.println(big + " " + last);)"},
      {"javascript", "console.log(`${big} ${last}`);"},
      {"typescript", "console.log(`${big} ${last}`);"},
      {"rust", R"(println!("{} {}", big, last);)"},
      {"go", R"(stdout.WriteString(strconv.FormatInt(big, 10) + " " + last + "\n"))"},
      {"octave", R"(printf("%d %s\n", big, last);)"}};
  std::string source = judge({"start", "p", "--language", GetParam()}).out;
  const std::size_t last = source.find("last ", source.find("big"));
  ASSERT_NE(last, std::string::npos) << source;
  source.insert(source.find('\n', last), printing.contains(GetParam())
                                             ? '\n' + printing.at(GetParam())
                                             : "; print(big, last)");
  const Outcome outcome = submit("p", "mine", source, {"--language", GetParam()});
  EXPECT_EQ(verdict_in(outcome), "AC") << source << outcome;
  EXPECT_EQ(outcome.json()["compile"]["output"], "") << source;
}

INSTANTIATE_TEST_SUITE_P(, Start,
                         testing::Values("cpp", "c", "java", "python", "pypy", "javascript",
                                         "typescript", "rust", "go", "octave"),
                         [](const auto& test) { return test.param; });

using StartCall = SolutionTest;

TEST_F(StartCall, GivesCppByDefaultAndNeedsNoCases) {
  write("p/problem.yaml", "function: {class: Game, signature: 'int play(string[] grid)'}\n");
  const Json skeleton = judge({"start", "p", "--json"}).json();
  EXPECT_EQ(skeleton["language"], "cpp");
  EXPECT_TRUE(contains(skeleton.value("source", ""), "int play(vector<string>& grid)"));
}

TEST_F(StartCall, RefusesANameThatTheLanguageCannotDeclare) {
  write("p/problem.yaml", "function: {class: Bag, methods: [void delete(int x)]}\n");
  const Outcome outcome = judge({"start", "p"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_TRUE(outcome.says("C++ cannot have a method named delete")) << outcome;
}

TEST_F(StartCall, SuggestsALanguage) {
  const Outcome outcome = judge({"start", language_problem("twice"), "--language", "pyhton"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.out, "");
  EXPECT_TRUE(outcome.says("did you mean 'python'")) << outcome;
}

}  // namespace
}  // namespace judge::e2e
