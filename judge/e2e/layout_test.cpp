#include "e2e/solution_harness.h"

namespace judge::e2e {
namespace {

class Layout : public SolutionTest {
 protected:
  Layout() {
    write("p/problem.yaml", settings);
    write("p/reference.py", solution("sum(a)"));
    write("p/tests/small.yaml",
          "points: 100\nconstraints: n <= 3\ncases:\n"
          "  - input: |\n      3\n      1\n      5\n      2\n      1 2\n      3\n      7 8 9\n"
          "    output: |\n      5\n      3\n      24\n");
  }

  static std::string solution(const std::string& answer, const std::string& end = "\\n") {
    return "for _ in range(int(input())):\n    input()\n    a = list(map(int, input().split()))\n"
           "    print(" +
           answer + ", end='" + end + "')\n";
  }

  const std::string settings =
      "input: tests t; n; a[n]\n"
      "constraints: |\n  1 <= t <= 9\n  1 <= n <= 50\n  1 <= a[i] <= 99\n";
};

TEST_F(Layout, AddAndVerifyNameTheRuleThatIsBroken) {
  const Outcome high = judge({"add", "p", "--input", "2\n1\n5\n2\n1 100"});
  EXPECT_EQ(high.status, 1);
  EXPECT_TRUE(high.says("test 2 breaks 1 <= a[i] <= 99: a[1] is 100")) << high;
  EXPECT_TRUE(judge({"add", "p", "--input", "1\n4\n1 1 1 1", "--group", "small"}).says("n <= 3"));
  EXPECT_EQ(judge({"add", "p", "--input", "1\n4\n1 1 1 1"}).status, 0);
  write("p/tests/typed.yaml", "- input: |\n    1\n    2\n    4\n  output: 4\n");
  const Outcome verified = judge({"verify", "p"});
  EXPECT_EQ(verified.status, 1);
  EXPECT_TRUE(verified.says("typed.yaml:4:6: test 1: expected item 2")) << verified;
}

TEST_F(Layout, GenerateKeepsTheGroupsRulesAndThoseOfTheCall) {
  const Outcome made = judge(
      {"generate", "p", "--group", "small", "--with", "a[i] == 42", "--count", "5", "--json"});
  ASSERT_EQ(made.json()["added"], 5) << made;
  for (const std::string& id : made.json().value("cases", Words())) {
    const Json shown = judge({"show", "p", id, "--json"}).json();
    EXPECT_NE(shown["note"], "");
    const Words words = split_words(shown.value("input", ""));
    for (std::size_t i = 1; i < words.size(); ++i)
      EXPECT_TRUE(is_among(words[i], "1 2 3 42")) << shown;
  }
}

TEST_F(Layout, StressShrinksToOneTest) {
  write("mine.py", solution("sum(a[:2])"));
  const Outcome outcome = judge({"stress", "p", "mine.py", "--save"});
  EXPECT_EQ(outcome.status, 1) << outcome;
  EXPECT_EQ(judge({"show", "p", "added/1", "--json"}).json()["input"], "1\n3\n1 1 1\n");
}

TEST_F(Layout, SubmitNamesTheFirstWrongTestOnlyWhereThatIsCertain) {
  const auto submitted = [&](const std::string& source) {
    write("mine.py", source);
    return judge({"submit", "p", "mine.py"});
  };
  for (const char* end : {"\\n", " "}) {
    const Outcome outcome = submitted(solution("a[0]", end));
    EXPECT_TRUE(outcome.says("test 2 of 3: expected 3, got 1")) << outcome;
    EXPECT_TRUE(outcome.says("its input")) << outcome;
  }
  const Outcome shifted = submitted(solution("*a", " "));
  EXPECT_EQ(shifted.status, 1);
  EXPECT_FALSE(shifted.says("first wrong")) << shifted;
}

TEST_F(Layout, ShowAddsWhatTheStatementLacksAndHidesAnInteractorsInput) {
  const Outcome bare = judge({"show", "p", "--html", "p.html"});
  for (const char* text : {"## Input", "`n` integers `a`", "`1 <= t <= 9`", "`n <= 3`"})
    EXPECT_TRUE(bare.says(text)) << bare;
  EXPECT_TRUE(contains(read("p.html"), "<code>n &lt;= 3</code>"));
  const Json json = judge({"show", "p", "--json"}).json();
  EXPECT_EQ(json["layout"], "tests t; n; a[n]");
  EXPECT_EQ(json["groups"][0]["constraints"], Words{"n <= 3"});

  write("p/statement.md", "Add.\n\n**Input:**\n\nNumbers.\n");
  EXPECT_FALSE(judge({"show", "p"}).says("## Input"));
  write("p/statement.md", "Add.\n");
  write("p/interactor.py", "exit(42)\n");
  const Outcome hidden = judge({"show", "p"});
  EXPECT_TRUE(hidden.says("1 <= n <= 50")) << hidden;
  EXPECT_FALSE(hidden.says("a[n]") || hidden.says("## Input")) << hidden;
  EXPECT_FALSE(judge({"start", "p"}).says("next_value"));
}

TEST_F(Layout, AnExportedGroupIsHeldToItsRulesAndOtherValidatorsGetNoFlags) {
  write("p/validator.py", "import sys\nsys.exit(42 if len(sys.argv) == 1 else 43)\n");
  for (const std::string format : {"legacy", "2025-09"}) {
    const std::string to = format == "legacy" ? "older" : "newer";
    ASSERT_EQ(judge({"export", "p", "--to", to, "--format", format}).status, 0);
    const Outcome verified = judge({"verify", to});
    EXPECT_EQ(verified.status, 0) << verified;
    write(to + "/data/secret/1-small/1.in", "1\n4\n5 5 5 5\n");
    write(to + "/data/secret/1-small/1.ans", "20\n");
    EXPECT_TRUE(judge({"verify", to}).says("breaks n <= 3")) << format;
  }
}

TEST_F(Layout, NewMakesAProblemThatVerifies) {
  ASSERT_EQ(judge({"new", "q", "--layout", "tests t; n; a[n]; repeat n - 1: u s:string"}).status,
            0);
  const Outcome verified = judge({"verify", "--strict", "q"});
  EXPECT_EQ(verified.status, 0) << verified;
  EXPECT_EQ(judge({"new", "wide", "--layout", "n; repeat n - 200: x"}).status, 0);
  const Outcome slip = judge({"new", "r", "--layout", "n; a[m]"});
  EXPECT_EQ(slip.status, 2);
  EXPECT_TRUE(slip.says("--layout:1:6: there is no name 'm'")) << slip;
  EXPECT_FALSE(fs::exists(folder() / "r"));
}

}  // namespace
}  // namespace judge::e2e
