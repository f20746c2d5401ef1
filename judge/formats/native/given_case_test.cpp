#include "formats/native/given_case.h"

#include "formats/scratch_testing.h"

namespace judge {
namespace {

std::string arguments_given(const std::string& signature, const std::string& words) {
  const Problem problem = ScratchProblem(signature).load();
  std::vector<Diagnostic> violations;
  const Data input = input_from_words("--input", words, problem, violations);
  return literal_of({values_of(problem.function->parameter_types(), input)});
}

TEST(GivenCase, TakesArgumentsAsACaseFileDoes) {
  EXPECT_EQ(arguments_given("int f(int[] a)", "[1, 2]"), "[[1, 2]]");
  EXPECT_EQ(arguments_given("int f(int[] a)", "{a: [1]}"), "[[1]]");
  EXPECT_EQ(arguments_given("int f(int a, char b)", R"({"b":"x","a":1})"), "[1, \"x\"]");
}

TEST(GivenCase, TakesArgumentsAsLeetCodeShowsThem) {
  EXPECT_EQ(arguments_given("int f(int[] a, int k)", "a = [1,2], k=3"), "[[1, 2], 3]");
  EXPECT_EQ(arguments_given("int f(int[] a, int k)", "k =\n3\na =\n[]\n"), "[[], 3]");
  EXPECT_EQ(arguments_given("int f(string s, int k)", R"(s = "\", k = 1", k = 2)"),
            R"(["\", k = 1", 2])");
  EXPECT_EQ(arguments_given("int f(string s)", R"(s = "x")"), R"(["x"])");
  EXPECT_EQ(arguments_given("int f(string s)", "s = x"), R"(["s = x"])");
}

TEST(GivenCase, TakesArgumentsAsTopCoderSpellsThem) {
  EXPECT_EQ(arguments_given("int f(string[] g)", R"({"X.","X.", "a: b"})"),
            R"([["X.", "X.", "a: b"]])");
  EXPECT_EQ(arguments_given("int f(int[] a)", "{}"), "[[]]");
  EXPECT_EQ(arguments_given("int f(int[][] a)", "{{1,2},\n {}}"), "[[[1, 2], []]]");
  for (const char* text :
       {"{1, -2}, 'x'", "{1,\n -2}\n'x'\n", "c = 'x', a = {1,-2}", "{a: {1, -2}, c: 'x'}"}) {
    EXPECT_EQ(arguments_given("int f(int[] a, char c)", text), R"([[1, -2], "x"])") << text;
  }
}

TEST(GivenCase, TakesArgumentsAsMatlabSpellsThem) {
  for (const char* text :
       {"[0 1; 2 -3]", "[0,1;2,-3]", "[ 0 1\r\n  2 -3 ]", "m = [0 1;\n 2 -3;];"}) {
    EXPECT_EQ(arguments_given("int f(int[][] m)", text), "[[[0, 1], [2, -3]]]") << text;
  }
  EXPECT_EQ(arguments_given("int f(int[][] m, int k)", "[4 5], 6"), "[[[4, 5]], 6]");
  EXPECT_EQ(arguments_given("int f(int[][] m)", "[4; 5]"), "[[[4], [5]]]");
  EXPECT_EQ(arguments_given("int f(int[] a, int[] b)", "a = [4 5]; b = [6; 7]"),
            "[[4, 5], [6, 7]]");
  EXPECT_EQ(arguments_given("int f(string[] a)", "[4 5]"), R"([["4 5"]])");
}

TEST(GivenCase, RefusesASiteSpellingThatItCouldMisread) {
  for (const char* text : {"[1 2; 3]", "[2*3 4]", "[2 *3]", "[1-2 3]", "[1 - 2]", "[1 2]'",
                           "[1:3; 4:6]", "[1, 2]", "{1, 2}", "[[1 2]; [3 4]]", "[1 2; 3 4"}) {
    EXPECT_THROW(arguments_given("int f(int[][] m)", text), InputError) << text;
  }
  for (const char* text : {"1-2", "1, 2, 3", "1", "b = 1, 2"}) {
    EXPECT_THROW(arguments_given("int f(int a, int b)", text), InputError) << text;
  }
}

TEST(GivenCase, TakesALoneStringAsItIs) {
  for (const std::string text : {"", "a #b", "[(", "k: v", " x ", "{}", "it's"}) {
    EXPECT_EQ(arguments_given("int f(string s)", text), "[\"" + text + "\"]");
  }
  for (const std::string text : {"'x'", "\"x\"", "{s: x}", "{\"s\": \"x\"}", "s: x"}) {
    EXPECT_EQ(arguments_given("int f(string s)", text), "[\"x\"]");
  }
}

}  // namespace
}  // namespace judge
