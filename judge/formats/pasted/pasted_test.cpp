#include "formats/pasted/pasted.h"

#include <gtest/gtest.h>

#include "base/random.h"
#include "base/text.h"
#include "formats/pasted/phrase.h"
#include "problem/input/form.h"
#include "problem/input/rules.h"

namespace judge {
namespace {

using Lines = std::vector<std::string>;

// Returns "[arguments] -> answer" for each case, or the fault with its line.
Lines examples_in(std::string_view text, const char* signature = nullptr) {
  try {
    const Problem problem =
        read_pasted("page", text,
                    signature ? std::optional(parse_signature(signature)) : std::nullopt)
            .problem;
    const Function& function = problem.function.value();
    Lines examples;
    for (const Case& test : problem.cases) {
      examples.push_back(literal_of({values_of(function.parameter_types(), test.input)}) + " -> " +
                         literal_of(values_of({&function.returns, 1}, test.output).front()));
    }
    return examples;
  } catch (const InputError& error) {
    const Diagnostic& fault = error.diagnostics().front();
    return {"line " + std::to_string(fault.place.line) + ": " + fault.message};
  }
}

std::string sample_page(const std::string& site) {
  return read_file(JUDGE_SOURCE_DIR "/testdata/import/" + site + ".txt", mebibytes(1));
}

TEST(Pasted, ReadsTopCodersExamplesHoweverTheyAreNumbered) {
  for (const char* text : {
           "0)\n{1,\n 2}\n3\nReturns: 4\n1)\n{}\n-5\nReturns:\n6\n",
           "  1. {1, 2}, 3\n\n    Returns: 4\n\n  2. {}, -5\n\n    Returns: 6",
           "{1, 2}\n3\nReturns: 4\nSome words.\n{}\n-5\nReturns: 6\n",
           "0) {1,\u00A02} 3 Returns: 4\r\n1) {} \u22125 Returns: 6\r\n",
       }) {
    EXPECT_EQ(examples_in(text, "int f(int[] a, int k)"),
              (Lines{"[[1, 2], 3] -> 4", "[[], -5] -> 6"}))
        << text;
  }
}

TEST(Pasted, ReadsLeetCodesExamplesHoweverTheyAreLaidOut) {
  for (const char* text : {
           "Input: s = \"a, k = 1\", k = 2\nOutput: true",
           "Example 1: Input: s = \"a, k = 1\", k = 2 Output: true Explanation: So.",
           "**Example 1:**\n\n> **Input:** s = \"a, k = 1\", k = 2\n> **Output:** `true`\n",
           "```text\nInput:\u00A0k = 2,\ns = \"a, k = 1\"\nOutput:\ntrue\n```\n",
           "Input: \"a, k = 1\", 2\nOutput: True\n",
       }) {
    EXPECT_EQ(examples_in(text, "bool f(string s, int k)"), Lines{"[\"a, k = 1\", 2] -> true"})
        << text;
  }
}

TEST(Pasted, ABrokenExampleIsAnErrorAtItsLine) {
  const auto fault = [](const char* text) { return examples_in(text, "int f(int[] a)").front(); };
  EXPECT_EQ(fault("0) {1}\nReturns: 1\n1) {1,\n2\nReturns: 2\n"), "line 4: expected ',' or '}'");
  EXPECT_TRUE(fault("0) {1} 2\nReturns: 1\n").starts_with("line 1: the example has 2 arguments"));
  EXPECT_TRUE(fault("0) {1}\nReturns: 1,000\n").starts_with("line 2: expected the end"));
  EXPECT_TRUE(fault("Input: a = [1,null]\nOutput: 1").starts_with("line 1: expected int"));
  EXPECT_TRUE(fault("Input: a = [1]\nOutput: 1, a = [2, 3]").starts_with("line 2: expected one"));
  EXPECT_TRUE(
      contains(fault("Input\n[\"Box\", \"put\"]\n[[], [1]]\nOutput\n"), "expected a number"));
  EXPECT_TRUE(fault("Just words.").starts_with("line 0: holds no example"));
}

TEST(Pasted, TakesRenamedParametersOnlyFromTheOneFunctionThatFits) {
  const std::string page = "Input: n = 1\nOutput: 2\nclass Solution {\n  long f(int x) {\n";
  EXPECT_EQ(examples_in(page + "  int helper(int a, int b) {\n"), Lines{"[1] -> 2"});
  EXPECT_TRUE(contains(examples_in(page + "  int helper(int a) {\n").front(), "--signature"));
  EXPECT_EQ(read_pasted("page", page + "  int g(int n) {\n", {}).problem.function->name, "g");
}

TEST(Pasted, ReadsAnUnquotedChar) {
  EXPECT_EQ(examples_in("0)\n1\nReturns: b\n1)\n2\nReturns: 7\n", "char f(int n)"),
            (Lines{R"([1] -> "b")", R"([2] -> "7")"}));
}

TEST(Pasted, ReadsAnAnswerThatIsLeftInAnArgument) {
  const Problem problem =
      read_pasted("page", "Input: a = [4,4]\nOutput: 1, a = [4,_]\nint f(int[] a) {", {}).problem;
  EXPECT_EQ(answer_of(problem.function.value()), "a[:result]");
  EXPECT_EQ(literal_of(problem.answers().values(problem.cases[0].output)[0]), "[4]");
}

TEST(Pasted, ReadsAClassFromItsStatement) {
  const Problem problem =
      read_pasted("page",
                  "Jar(int room) makes it.\nvoid put(int x) adds.\nint left() tells.\n"
                  "Input\n[\"Jar\",\"put\",\"left\"]\n[[5],[2],[]]\nOutput\n[null,null,3]\n"
                  "Constraints:\n1 <= x <= 9\nAt most 50 calls will be made to put and left.\n",
                  {})
          .problem;
  EXPECT_EQ(signature_of(problem.function.value()), "Jar(int room); void put(int x); int left()");
  EXPECT_EQ(rule_lines(problem.input->rules), (Lines{"1 <= x <= 9", "calls.length <= 50"}));
}

TEST(Pasted, KeepsTheConstraintsThatTheExamplesMeet) {
  const Draft draft = read_pasted(
      "page",
      "Each spans[i] = [li, ri]. Return the gaps in any order.\n"
      "Input: s = \"ab_\", spans = [[0,2]], root = [2,null,3]\nOutput: [1]\nConstraints:\n"
      "n == s.length\n1 <= n <= 105\n0 <= li <= ri < n\n"
      "s consists of lowercase English letters and '_'.\n"
      "The number of nodes in the tree is in the range [1, 50].\n"
      "0 <= Node.val <= 2\nThe moon is full.\n",
      parse_signature("int[] f(string s, int[][] spans, TreeNode root)"));
  EXPECT_EQ(rule_lines(draft.problem.input->rules),
            (Lines{"1 <= s.length <= 10^5  # reads the pasted 105 as 10^5",
                   "0 <= spans[i][0] <= spans[i][1] < s.length", "s matches \"[_a-z]*\"",
                   "1 <= root.length <= 50", "spans[i].length == 2"}));
  EXPECT_EQ(draft.problem.unchecked_constraints, (Lines{"0 <= Node.val <= 2", "The moon is full"}));
  EXPECT_EQ(draft.problem.comparison.mode, Comparison::Mode::unordered);
}

TEST(Pasted, WarnsWhereAPageAllowsSeveralAnswers) {
  const auto warns = [](const std::string& words) {
    const Draft draft = read_pasted("page", "Input: n = 3\nOutput: 4\nExplanation: " + words,
                                    parse_signature("int f(int n)"));
    return contains(join(draft.omissions, "\n"), "several answers");
  };
  EXPECT_TRUE(warns("One possible answer is 4."));
  EXPECT_TRUE(warns("5 would also be accepted."));
  EXPECT_TRUE(warns("It returns a random point."));
  EXPECT_TRUE(warns("Return the index to any of those seats."));
  EXPECT_FALSE(warns("One possible way takes 4 steps."));
  EXPECT_FALSE(warns("Return the greatest sum of any two."));
}

TEST(Pasted, ReadsEachWayToFreeTheOrder) {
  for (const std::string words :
       {"Return their numbers with any order you want.", "Return the two (in any order), and stop.",
        "Return the answer in any arbitrary order."}) {
    const Draft draft = read_pasted("page", words + "\nInput: n = 3\nOutput: [4]",
                                    parse_signature("int[] f(int n)"));
    EXPECT_EQ(draft.problem.comparison.mode, Comparison::Mode::unordered) << words;
  }
}

TEST(Pasted, AnOrderWithAConditionNeedsAChecker) {
  for (const std::string words : {"Return them in any order that keeps the low ones first.",
                                  "Return the least array that you get by swapping in any order.",
                                  "If two are as near, return them in any order.",
                                  "Return them sorted by size, and equal ones in any order."}) {
    const Problem problem = read_pasted("page", words + "\nInput: n = 3\nOutput: [4]",
                                        parse_signature("int[] f(int n)"))
                                .problem;
    EXPECT_EQ(problem.comparison, Comparison()) << words;
    EXPECT_TRUE(contains(join(problem.unchecked_constraints, ""), "no checker")) << words;
  }
}

TEST(Pasted, EveryExampleIsReadOrListed) {
  const Lines labels{"Input: n = 1\nOutput: 2", "input: n = 1\noutput: 2",
                     "**INPUT：** n = 1\nOutput：2", "Given: n = 1\nOutput: 2",
                     "With 1, the answer is 2."};
  Random random(1);
  for (int round = 0; round < 40; ++round) {
    std::string page = "Example 1:\n" + labels[0] + '\n';
    const std::size_t count = 2 + random.below(4);
    for (std::size_t number = 2; number <= count; ++number) {
      const std::size_t style = random.below(labels.size());
      const bool has_heading = style >= 3 || random.one_in(2);
      page +=
          (has_heading ? "Example " + std::to_string(number) + ":\n" : "") + labels[style] + '\n';
      // An example with no heading would count as a part of one that was not read.
      if (style >= 3) page += "Example:\n" + labels[0] + '\n';
    }
    const Draft draft = read_pasted("page", page, parse_signature("int f(int n)"));
    const std::size_t written = all_matches(page, "n = 1|With 1").size();
    EXPECT_EQ(draft.problem.cases.size() + draft.omissions.size(), written) << page;
  }
}

TEST(Pasted, FindsTheConstraintsWhereverTheyStand) {
  for (const char* page : {
           "Constraints: n <= 9\nInput: n = 1\nOutput: 2",
           "Input: n = 1\nOutput: 2\nFollow up: be quick.\n**constraints：**\n- n <= 9",
           "Input: n = 1\nOutput: 2\nExplanation:\nclass one is full\nConstraints:\nn <= 9",
           "Input: n = 1\nOutput: 2\nNote:\nn <= 9\nNote: This question is the same as 7.",
       }) {
    const Problem problem = read_pasted("page", page, parse_signature("int f(int n)")).problem;
    EXPECT_EQ(rule_lines(problem.input->rules), Lines{"n <= 9"}) << page;
    EXPECT_EQ(problem.unchecked_constraints, Lines()) << page;
  }
}

TEST(Pasted, OffersASignatureThatFits) {
  EXPECT_TRUE(contains(examples_in("Input: a = [[1],[2.5]], s = \"x\"\nOutput: 3000000000").front(),
                       "--signature 'long solve(double[][] a, string s)'"));
}

TEST(Pasted, LeetCodesRoundedAnswersGetATolerance) {
  const Draft draft =
      read_pasted("page", "Input: n = 3\nOutput: 0.33333", parse_signature("double f(int n)"));
  EXPECT_EQ(draft.problem.comparison.absolute_tolerance, 1e-5);
}

TEST(Pasted, ADamagedPageGivesExamplesOrAFaultWithinIt) {
  Random random(1);
  for (const char* site : {"topcoder", "leetcode"}) {
    const std::string whole = sample_page(site);
    for (int round = 0; round < 300; ++round) {
      std::string text = whole;
      text.replace(random.below(text.size()), random.below(40),
                   whole.substr(random.below(whole.size()), random.below(20)));
      if (random.one_in(4)) text.resize(random.below(text.size()));
      try {
        ASSERT_FALSE(read_pasted("page", text, std::nullopt).problem.cases.empty()) << text;
      } catch (const InputError& error) {
        ASSERT_LE(error.diagnostics().front().place.line, split_lines(text).size() + 1) << text;
      }
    }
  }
}

}  // namespace
}  // namespace judge
