#include "e2e/harness.h"

namespace judge::e2e {
namespace {

class Generate : public JudgeTest {
 protected:
  std::string bare_copy(const std::string& name) const {
    copy("problems/" + name);
    fs::remove_all(folder() / name / "submissions");
    fs::remove_all(folder() / name / "tests");
    return name;
  }

  // Has no cases. Its reference crashes on an empty array.
  void write_first_item(const std::string& constraints) const {
    write("first/problem.yaml", "function: {signature: 'int first(int[] a)'}\n" + constraints);
    write("first/reference.cpp",
          "#include <vector>\nint first(std::vector<int> a) { return a.at(0); }");
  }
};

TEST_F(Generate, ListsEveryLegalGridGameBoardAndFindsNoAnswerThatTheCasesLack) {
  copy("problems/grid-game");
  fs::remove_all(folder() / "grid-game/submissions");
  const Outcome outcome = judge({"generate", "grid-game", "--exhaustive", "--json"});
  ASSERT_EQ(outcome.status, 0) << outcome;
  EXPECT_EQ(outcome.json()["exhaustive"], true);

  const Outcome boards = shell(
      R"(cat grid-game/tests/*.yaml | grep -o 'grid: *\[[^]]*' | tr -cd 'X.\n' | sort -u | wc -l)");
  EXPECT_EQ(trim(boards.out), "1234");
  const Outcome verified = judge({"verify", "grid-game", "--strict"});
  EXPECT_EQ(verified.status, 0) << verified;

  const auto answers_in = [&](const std::string& files) {
    return split_words(shell("sed -n 's/^ *output: //p' " + files + " | sort -nu").out);
  };
  const Words shipped = answers_in("grid-game/tests/answers.yaml");
  EXPECT_EQ(shipped.size(), 11U);
  EXPECT_EQ(shipped, answers_in("grid-game/tests/*.yaml"));
}

TEST_F(Generate, FindsLegalBoardsThoughFewAreAndASeedRepeatsThem) {
  const auto generated = [&](const std::string& seed, const std::string& jobs) {
    fs::remove_all(folder() / "grid-game");
    const Outcome outcome = judge({"generate", bare_copy("grid-game"), "--count", "60", "--seed",
                                   seed, "-j", jobs, "--json"});
    EXPECT_EQ(outcome.json()["added"], 60) << outcome;
    return read("grid-game/tests/generated.yaml");
  };
  const std::string first = generated("7", "1");
  EXPECT_EQ(generated("7", "3"), first);
  EXPECT_NE(generated("8", "1"), first);
  EXPECT_EQ(judge({"verify", "grid-game", "--strict"}).status, 0);
}

TEST_F(Generate, FindsBothSidesOfABorderAndTheWordsThatTheReferenceLooksFor) {
  write("p/problem.yaml", R"(input: "x; s:string"
constraints: '1 <= x <= 10^9; s matches "[a-z]{1,30}"')");
  const auto solution = [](const std::string& test, const std::string& found) {
    return "#include <stdio.h>\n#include <string.h>\nint main() { long x; char s[99];\n"
           "scanf(\"%ld %s\", &x, s);\nputs(" +
           found + " ? \"BEAR\" : " + test + " ? \"HIGH\" : \"LOW\"); }";
  };
  write("p/reference.c", solution("x * x / 77777 > 5 * x", R"(strstr(s, "bear"))"));
  write("border.c", solution("x * x / 77777 >= 5 * x", R"(strstr(s, "bear"))"));
  write("word.c", solution("x * x / 77777 > 5 * x", R"(strstr(s + 1, "bear"))"));
  const auto generated = [&](const std::string& jobs) {
    fs::remove_all(folder() / "p/tests");
    const Outcome outcome = judge({"generate", "p", "-j", jobs});
    EXPECT_EQ(outcome.status, 0) << outcome;
    return read("p/tests/generated.yaml");
  };
  EXPECT_EQ(generated("1"), generated("3"));
  for (const char* wrong : {"border.c", "word.c"})
    EXPECT_EQ(judge({"submit", "p", wrong, "--fail-fast", "--json"}).json()["verdict"], "WA");
}

TEST_F(Generate, FindsAStepOfTheAnswerAmongTheGreatestNumbersAndNamesADeadLine) {
  write("p/problem.yaml", "input: n\nconstraints: 1 <= n <= 10^18");
  const std::string start = R"(#include <math.h>
#include <stdio.h>
int main() { long n; scanf("%ld", &n);
  if (n < 0)
    n = 0;
  long root = sqrt(n);
)";
  const std::string end = R"(printf("%ld\n", root); })";
  write("p/reference.c", start + "while (root * root > n) --root;\n" + end);
  write("rounds.c", start + "if (n > 999999999999999900) while (root * root > n) --root;\n" + end);
  const Outcome outcome = judge({"generate", "p", "--json"});
  EXPECT_EQ(outcome.json()["added"], 150) << outcome;
  EXPECT_EQ(outcome.json()["lines_not_run"], Json::array({5}));
  EXPECT_EQ(judge({"submit", "p", "rounds.c", "--fail-fast", "--json"}).json()["verdict"], "WA");
}

TEST_F(Generate, HidesTheOnlyAnswerDeepInALargeInput) {
  write("p/problem.yaml", R"(input: n k; a[n]
constraints: 1 <= n <= 6000; 1 <= k <= 10^13; 1 <= a[i] <= 10^9)");
  const auto solution = [](const std::string& condition) {
    return R"(#include <stdio.h>
long a[6000];
int main() { long n, k, sum = 0, found = 0; scanf("%ld %ld", &n, &k);
  for (long l = 0, r = 0; r < n; ++r) {
    scanf("%ld", &a[r]);
    for (sum += a[r]; sum > k;) sum -= a[l++];
    if (sum == k)" +
           condition + R"() found = 1;
  }
  puts(found ? "YES" : "NO"); })";
  };
  write("p/reference.c", solution(""));
  write("outer.c", solution("&& (l < 50 || r > n - 50)"));
  ASSERT_EQ(judge({"generate", "p"}).status, 0);
  EXPECT_EQ(judge({"submit", "p", "outer.c", "--fail-fast", "--json"}).json()["verdict"], "WA");
}

TEST_F(Generate, GivesTheSameSuiteThoughTheReferenceDrawsRandomNumbers) {
  write("p/problem.yaml", "input: n; a[n]\nconstraints: 1 <= n <= 40; 0 <= a[i] <= 99");
  write("p/reference.cpp", R"(#include <algorithm>
#include <cstdio>
#include <random>
int main() { int n, a[40]; std::scanf("%d", &n);
  for (int i = 0; i < n; ++i) std::scanf("%d", a + i);
  std::shuffle(a, a + n, std::mt19937(std::random_device()()));
  std::sort(a, a + n);
  std::printf("%d\n", a[n / 2]); })");
  const auto generated = [&] {
    EXPECT_EQ(judge({"generate", "p", "--replace"}).status, 0);
    return read("p/tests/generated.yaml");
  };
  const std::string first = generated();
  EXPECT_EQ(generated(), first);
}

TEST_F(Generate, ReachesTheBoundsAndPutsLargeCasesInFiles) {
  write_first_item("constraints: {a: {length: [1, 5000], items: {range: [-7, 900]}}}");
  ASSERT_EQ(judge({"generate", "first", "--group", "drawn"}).status, 0);
  const std::string cases = read("first/tests/drawn.yaml");
  EXPECT_TRUE(contains(cases, "{a: [-7]}")) << cases;
  EXPECT_TRUE(contains(cases, "{a: [900]}")) << cases;
  EXPECT_TRUE(contains(cases, "input_file")) << cases;
  EXPECT_TRUE(contains(shell("head -qn1 first/tests/*.in").out, "5000\n"));
  EXPECT_EQ(judge({"verify", "first"}).status, 0);
}

TEST_F(Generate, AddsOnlyNewCasesUntilNoneIsLeft) {
  write_first_item("constraints: {a: {length: 2, items: {range: [1, 3]}}}");
  EXPECT_EQ(judge({"generate", "first", "--count", "5", "--json"}).json()["added"], 5);
  const Json rest = judge({"generate", "first", "--count", "5", "--json"}).json();
  EXPECT_EQ(rest["added"], 4);
  EXPECT_EQ(rest["total"], 9);
  EXPECT_EQ(rest["exhaustive"], true);
  const Outcome none = judge({"generate", "first"});
  EXPECT_EQ(none.status, 0);
  EXPECT_TRUE(none.says("no case added")) << none;
}

TEST_F(Generate, ReplacesItsOwnCasesAndNoOthers) {
  write_first_item("constraints: {a: {length: [1, 9], items: {range: [1, 900]}}}");
  write("first/tests/generated.yaml", "- {input: {a: [3]}, output: 3, note: mine}\n");
  ASSERT_EQ(judge({"generate", "first", "--count", "8"}).status, 0);
  write_first_item("constraints: {a: {length: [1, 4], items: {range: [1, 5]}}}");
  const Words replace{"generate", "first", "--count", "5", "--replace", "--json"};
  const Outcome outcome = judge(replace);
  ASSERT_EQ(outcome.status, 0) << outcome;
  EXPECT_EQ(outcome.json()["removed"], 8);
  EXPECT_EQ(outcome.json()["total"], 6);
  const std::string cases = read("first/tests/generated.yaml");
  EXPECT_TRUE(contains(cases, "note: mine")) << cases;
  EXPECT_EQ(judge({"verify", "first", "--strict"}).status, 0);
  EXPECT_EQ(judge(replace).json()["removed"], 5);
  EXPECT_EQ(read("first/tests/generated.yaml"), cases);
}

TEST_F(Generate, ReplacesItsOwnCasesInAPackage) {
  write("k/problem.yaml", "name: k");
  write("k/submissions/accepted/a.py", "print(input())");
  write("k/data/secret/1.in", "1\n");
  write("k/data/secret/1.ans", "1\n");
  write("k/generator.py", "import sys\nprint(sys.argv[1])");
  ASSERT_EQ(judge({"generate", "k", "--count", "3"}).status, 0);
  const Outcome outcome = judge({"generate", "k", "--count", "2", "--replace", "--json"});
  EXPECT_EQ(outcome.json()["removed"], 3) << outcome;
  EXPECT_EQ(outcome.json()["total"], 3);
}

TEST_F(Generate, SaysWhatItReachedAndWarnsOfABoundThatNoCaseHas) {
  write("p/problem.yaml",
        "input: n; a[n]\nconstraints: 2 <= n <= 9; n * n % 9 != 0; 0 <= a[i] <= 99\n");
  write("p/reference.py", "print(-1)");
  const Outcome first = judge({"generate", "p", "--count", "10", "--json"});
  const Json reached = first.json()["reached"];
  EXPECT_EQ(reached, Json::parse(R"({"n": {"least": 2, "greatest": 8, "bound": 9}})")) << first;
  EXPECT_TRUE(first.says("short of its bound of 9")) << first;
  const Outcome second = judge({"generate", "p", "--count", "10", "--with", "n <= 5"});
  EXPECT_TRUE(second.says("answers: 1 different; 10 cases have -1")) << second;
  EXPECT_FALSE(second.says("short of")) << second;
}

TEST_F(Generate, ShowsAConstantAnswerOfSeveralTestsOrOfAFunction) {
  write("p/problem.yaml", "input: tests t; n\nconstraints: 1 <= t, n <= 99\n");
  write("p/reference.py", "print('NO\\n' * int(input()), end='')");
  const Outcome tests = judge({"generate", "p", "--count", "10"});
  EXPECT_TRUE(tests.says("answers: 1 different")) << tests;
  write("f/problem.yaml", "function: {signature: 'int[] f(int n)'}");
  write("f/reference.py", "def f(n): return [-1]");
  const Outcome function = judge({"generate", "f", "--count", "10"});
  EXPECT_TRUE(function.says("10 cases have [-1]")) << function;
}

TEST_F(Generate, UsesTheProblemsGenerator) {
  for (const char* name : {"grid-game-row", "connect-four-move", "tic-tac-toe-play"}) {
    const Outcome outcome = judge({"generate", bare_copy(name), "--count", "6", "--json"});
    EXPECT_EQ(outcome.json()["added"], 6) << outcome;
    const Outcome verified = judge({"verify", name});
    EXPECT_EQ(verified.status, 0) << verified;
  }
  EXPECT_EQ(read("grid-game-row/tests/generated-6.in").size(), 200'001U);
}

TEST_F(Generate, BlamesAFailingReferenceAndStoresNothing) {
  write_first_item("");
  const Outcome outcome = judge({"generate", "first"});
  EXPECT_EQ(outcome.status, 3);
  EXPECT_TRUE(outcome.says("the reference gets RE")) << outcome;
  EXPECT_TRUE(outcome.says("[]")) << outcome;
  EXPECT_FALSE(fs::exists(folder() / "first/tests/generated.yaml"));
}

TEST_F(Generate, BlamesABrokenGenerator) {
  write_first_item("constraints: {a: {length: 1}}");
  const auto outcome_with = [&](const std::string& body) {
    write("first/generator.cpp", "#include <cstdio>\nint main() { " + body + " }");
    return judge({"generate", "first"});
  };
  const Outcome malformed = outcome_with(R"(std::puts("1\nx");)");
  EXPECT_EQ(malformed.status, 3);
  EXPECT_TRUE(malformed.says("did not print the plain form: on line 2")) << malformed;
  const Outcome crashed = outcome_with("return 4;");
  EXPECT_EQ(crashed.status, 3);
  EXPECT_TRUE(crashed.says("generator.cpp with SEED")) << crashed;
  const Outcome illegal = outcome_with(R"(std::puts("2\n1 2");)");
  EXPECT_EQ(illegal.status, 2);
  EXPECT_TRUE(illegal.says("a must have length 1")) << illegal;
}

TEST_F(Generate, RefusesWhatItCannotDo) {
  write_first_item("constraints: {a: {length: 30, items: {range: [0, 1]}}}");
  write("open/problem.yaml", "function: {signature: 'int f(int n)'}");
  write("text/problem.yaml", "title: Text");
  const std::vector<std::pair<Words, std::string>> refusals = {
      {{"generate", "first", "--exhaustive"}, "1,073,741,824 inputs"},
      {{"generate", "open", "--exhaustive"}, "n has no range"},
      {{"generate", "text", "--exhaustive"}, "cannot list"},
      {{"generate", "text"}, "no generator"},
      {{"generate", "open"}, "no reference"},
      {{"generate", "first", "--count", "0"}, "--count"},
      {{"generate", "first", "--count", "3", "--exhaustive"}, "no --count"},
      {{"generate", "first", "--group", "../x"}, "a group cannot be called"}};
  for (const auto& [call, words] : refusals) {
    const Outcome outcome = judge(call);
    EXPECT_EQ(outcome.status, 2) << outcome;
    EXPECT_TRUE(outcome.says(words)) << outcome;
  }
}

}  // namespace
}  // namespace judge::e2e
