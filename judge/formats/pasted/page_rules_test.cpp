// This file has the table of the sentences that are understood. Every pattern must have a row here.

#include <gtest/gtest.h>

#include "base/text.h"
#include "formats/pasted/page_rules.h"
#include "problem/input/form.h"
#include "problem/input/rules.h"

namespace judge {
namespace {

using Texts = std::vector<std::string>;

struct PageReading {
  std::string rules;  // The rules are joined by "; ".
  Texts unchecked;
};

// The draft has no examples, since they could only refuse a reading.
PageReading reading_of_page(const std::string& signature, const std::string& statement,
                            const std::string& constraints) {
  Draft draft{.problem = {.function = parse_function_or_class(signature)}};
  add_page_rules(statement, constraints, {}, draft);
  return {join(rule_lines(draft.problem.input->rules), "; "), draft.problem.unchecked_constraints};
}

constexpr const char* of_every_type =
    "int f(int n, int k, int[] a, int[] b, int[][] g, int[][] edges, string s, string t, "
    "string[] words, char c, TreeNode root)";

TEST(PageRules, ReadsEachSentenceOfTheTable) {
  const std::vector<std::pair<std::string, std::string>> table{
      {"1 <= n, k <= 50.", "1 <= n, k <= 50"},
      {"`1 ≤ a.size() ≤ 2 × 10⁴`", "1 <= a.length <= 2 * 10^4"},
      {"1 <= n <= 10<sup>5</sup>", "1 <= n <= 10^5"},
      {"1 <= n <= 100,000", "1 <= n <= 100000"},
      {"1 <= k <= n * (n - 1) / 2", "1 <= k <= n * (n - 1) / 2"},
      {"0 <= k <= floor(n / 2)", "0 <= k <= (n / 2)"},
      {"1 <= m == a.length <= 9", "1 <= a.length <= 9"},
      {"m == a.length == b.length", "a.length == b.length"},
      {"1 <= a.length == b.length == m <= 9", "1 <= a.length == b.length <= 9"},
      {"m == g[i].length", "rectangular(g)"},
      {"a.length == m - 1", ""},
      {"g[i] == [xi, yi]", "g[i].length == 2"},
      {"0 <= a[i] < n for all valid i", "0 <= a[i] < n"},
      {"0 <= a[i] < i for i != 0", "0 <= a[i] < i or i == 0"},
      {"'a' <= c <= 'f'", R"("a" <= c <= "f")"},
      {"-5 <= Node.val <= 5", "-5 <= root.val <= 5"},
      {"It is guaranteed that n != k", "n != k"},
      {"a is sorted in a strictly increasing order.", "a[i] < a[i + 1]"},
      {"g[i] is strictly decreasing", "g[i][j] > g[i][j + 1]"},
      {"a and b are sorted in non-decreasing order", "sorted(a); sorted(b)"},
      {"Both a and b are non-increasing", "a[i] >= a[i + 1]; b[i] >= b[i + 1]"},
      {"s.length is even", "s.length % 2 == 0"},
      {"k is an odd integer", "k % 2 == 1"},
      {"n is divisible by k + 1", "n % (k + 1) == 0"},
      {"n is a multiple of 3", "n % 3 == 0"},
      {"k is a prime number", "prime(k)"},
      {"a[i] is in the range [-3, n - 1]", "-3 <= a[i] <= n - 1"},
      {"a is a permutation of the integers from 0 to n - 1",
       "permutation(a) from 0; a.length == n"},
      {"a is a permutation of [1, 2, ..., n]", "permutation(a); a.length == n"},
      {"The sum of words[i].length will not exceed 70", "sum(words[i].length) <= 70"},
      {"All the integers of a are unique", "distinct(a)"},
      {"All the values of g[i] are unique", "distinct(g[i])"},
      {"All the characters of s are unique", "distinct(s)"},
      {"words contains distinct strings", "distinct(words)"},
      {"All words[i] are distinct", "distinct(words)"},
      {"All g[i] are distinct", "distinct(g)"},
      {"All the pairs (a[i], b[i]) are distinct", "distinct(a[i], b[i])"},
      {"All the values Node.val are unique", "distinct(root.val)"},
      {"g[i][j] is either -1, 0, or 1", "g[i][j] in {-1, 0, 1}"},
      {"s[i] is '@' or '.'", R"(s[i] in {"@", "."})"},
      {"s and t consist of lowercase English letters only",
       R"(s matches "[a-z]*"; t matches "[a-z]*")"},
      {"words[i] contains only digits, spaces and commas ','", R"(words[i] matches "[ ,0-9]*")"},
      {"s consists only of the letters 'L' and 'R'", R"(s matches "[LR]*")"},
      {"s consists of English letters and brackets '()'", R"(s matches "[()A-Za-z]*")"},
      {"c is a lowercase letter from 'a' to 'e'", R"(c matches "[a-e]")"},
      {"The number of nodes in the tree is in the range [0, 2 * 50]", "0 <= root.length <= 2 * 50"},
      {"The number of nodes in the tree is n", "root.length == n"},
      {"The values of the nodes in the tree are unique", "distinct(root.val)"},
      {"root is a valid binary search tree", "bst(root)"},
      // These are TopCoder's wordings.
      {"-\tn and k will each be between 1 and 1,000,000, inclusive.",
       "1 <= n <= 1000000; 1 <= k <= 1000000"},
      {"a will contain between 2 and 50 elements, inclusive.", "2 <= a.length <= 50"},
      {"Each element of a will be between -9 and n-1, inclusive.", "-9 <= a[i] <= n-1"},
      {"Each element of words will contain between 1 and 8 characters, inclusive.",
       "1 <= words[i].length <= 8"},
      {"b will contain exactly n elements.", "b.length == n"},
      {"Each element of words will contain exactly 4 characters.", "words[i].length == 4"},
      {"b will contain the same number of elements as a.", "b.length == a.length"},
      {"a and b will contain the same number of elements.", "a.length == b.length"},
      {"Each element of words will contain the same number of characters.", "rectangular(words)"},
      {"Each character of each element of words will be '.' or 'X'.",
       R"(words[i][j] in {".", "X"})"},
      {"Each character in s will be an uppercase letter ('A'-'Z').", R"(s matches "[A-Z]*")"},
      {"All elements of a will be distinct.", "distinct(a)"},
  };
  for (const auto& [line, rules] : table) {
    const PageReading reading = reading_of_page(of_every_type, "", line);
    EXPECT_EQ(reading.rules, rules) << line;
    EXPECT_EQ(reading.unchecked, Texts()) << line;
  }
}

TEST(PageRules, ListsALineThatCouldMeanTwoThings) {
  for (const char* line : {
           "The moon is full",
           "1 <= q <= 9",
           "1 <= n <= 220",
           "10-5 <= n",
           "1 <= k < n / 2",
           "n != k != 3",
           "0 <= n, k < a.length, b.length",
           "a[i] < n for 0 <= i < k",
           "a is sorted in increasing order",
           "g is sorted in ascending order",
           "a is a permutation of the even numbers from 0 to n - 1",
           "The integers in g are distinct",
           "All the elements of a and b are unique",
           "All the letters of words are unique",
           "All the values of words[i] are unique",
           "s contains '1'",
           "s is a lowercase letter",
           "s consists of lowercase letters 'a' and 'b'",
           "s consists of digits and a '.'",
           "s consists of letters, symbols and ' '",
           "The number of nodes in each level is in the range [1, 4]",
           "The left subtree is a valid binary search tree",
           "There are no repeated edges",
           "edges represents a valid tree",
           "n will be between 0 and 9, exclusive",
       }) {
    const PageReading reading = reading_of_page(of_every_type, "", line);
    EXPECT_EQ(reading.rules, "") << line;
    EXPECT_EQ(reading.unchecked, Texts{line});
  }
}

TEST(PageRules, TellsAListsDashFromAMinus) {
  EXPECT_EQ(reading_of_page(of_every_type, "", "- 9 <= n\n- 1 <= k").rules, "9 <= n; 1 <= k");
  EXPECT_EQ(reading_of_page(of_every_type, "", "- 9 <= n\n1 <= k").unchecked, Texts{"- 9 <= n"});
}

TEST(PageRules, MarksARebuiltPowerBesideItsRule) {
  const auto rules = [](const char* lines) {
    return reading_of_page(of_every_type, "", lines).rules;
  };
  EXPECT_EQ(rules("-231 <= n <= 231 - 1\n1 <= k <= 100\ns == \"105\""),
            R"(-2^31 <= n <= 2^31 - 1  # reads the pasted 231 as 2^31; 1 <= k <= 100; s == "105")");
  EXPECT_EQ(rules("n <= 105\nk <= 10^4"), "n <= 105; k <= 10^4");
}

TEST(PageRules, ListsLinesThatHoldOnlyUnderACondition) {
  const PageReading nested =
      reading_of_page(of_every_type, "", "n <= 9\nIf k is 0:\nn <= 2\nn != 1");
  EXPECT_EQ(nested.rules, "n <= 9");
  EXPECT_EQ(nested.unchecked, (Texts{"If k is 0:", "n <= 2", "n != 1"}));
  EXPECT_EQ(reading_of_page(of_every_type, "", "n == 1, or\nn == 2\nk == 3").rules, "k == 3");
  EXPECT_EQ(reading_of_page(of_every_type, "", "n == 1\nor n == 2").rules, "");
  EXPECT_EQ(reading_of_page(of_every_type, "Places are 1-indexed.", "a[i] <= i").rules, "");
}

TEST(PageRules, ReadsEdgesByWhatTheStatementSaysOfThem) {
  const auto rules = [](const char* statement, const char* line) {
    return reading_of_page("int f(int n, int[][] edges)", statement, line).rules;
  };
  const char* const repeats = "There are no repeated edges.";
  EXPECT_EQ(rules("Roads are directed.", repeats), "distinct(edges[i][0], edges[i][1])");
  EXPECT_EQ(rules("Roads are two-way.", repeats),
            "distinct(min(edges[i][0], edges[i][1]), max(edges[i][0], edges[i][1]))");
  EXPECT_EQ(rules("Roads are two-way.", "All the pairs (edges[i][0], edges[i][1]) are distinct"),
            "");
  EXPECT_EQ(
      rules("It is undirected.", "The input is generated such that edges represents a valid tree"),
      "tree(n, edges[i][0], edges[i][1]) from 0");
  EXPECT_EQ(rules("It is undirected.", "The graph is connected"),
            "connected(n, edges[i][0], edges[i][1]) from 0");
}

TEST(PageRules, ReadsListsAndCalls) {
  EXPECT_EQ(reading_of_page("int f(ListNode p, ListNode q)", "",
                            "The number of nodes in each list is in the range [0, 5]\n"
                            "Both lists are sorted in ascending order\n"
                            "The number of nodes in the list is 4")
                .rules,
            "0 <= p.length <= 5; 0 <= q.length <= 5; sorted(p.val); sorted(q.val)");
  const PageReading calls = reading_of_page("Jar(int x); void put(int x, int y); int left()", "",
                                            "At most 9 calls will be made to put\nAt most 50 calls "
                                            "in total will be made to put and left()\n"
                                            "1 <= x <= 5\n1 <= y <= 6");
  EXPECT_EQ(calls.rules, "calls.length <= 50; 1 <= y <= 6");
  EXPECT_EQ(calls.unchecked, (Texts{"At most 9 calls will be made to put", "1 <= x <= 5"}));
}

TEST(PageRules, TakesSizesFromTheStatement) {
  const auto rules = [](const char* statement, const char* lines) {
    const PageReading reading =
        reading_of_page("int f(int[] a, int[] b, int[][] g)", statement, lines);
    EXPECT_EQ(reading.unchecked, Texts()) << statement;
    return reading.rules;
  };
  EXPECT_EQ(rules("You are given arrays a and b, both of length n.", "n <= 9"),
            "a.length <= 9; b.length == a.length");
  EXPECT_EQ(rules("You are given an m x n integer matrix g.", "m, n <= 9"),
            "g.length, g[i].length <= 9; rectangular(g)");
  EXPECT_EQ(rules("You are given the grid g of size 3 x 4.", ""),
            "g.length == 3; g[i].length == 4");
  EXPECT_EQ(
      rules("Each g[i] = [fromi, toi] is a trip. Return an array b of length 2.", "fromi < toi"),
      "g[i][0] < g[i][1]; g[i].length == 2");
}

TEST(PageRules, ListsALineWhoseNamesAreInDoubt) {
  const auto unchecked = [](const char* statement, const char* line) {
    return reading_of_page("int f(int[][] g, int[][] h)", statement, line).unchecked;
  };
  EXPECT_EQ(unchecked("g[i] = [xi, yi]", "xi < xi+1"), Texts{"xi < xi+1"});
  EXPECT_EQ(unchecked("g[i] = [xi, yi]", "yi <= xi + 1"), Texts{"yi <= xi + 1"});
  EXPECT_EQ(unchecked("g[i] = [xi, yi] and h[i] = [xi, zi]", "xi <= 9"), Texts{"xi <= 9"});
  EXPECT_EQ(unchecked("g[i] = [1, xi]\ng[i] = [ti, xi, yi]", "xi <= 9"),
            (Texts{"xi <= 9", "g[i] = [1, xi]", "g[i] = [ti, xi, yi]"}));
}

TEST(PageRules, ListsRowsWhoseLengthThePageLeavesUnsaid) {
  const auto is_listed = [](const char* statement, const std::string& lines) {
    return !reading_of_page("int f(int[][] g)", statement, "g[i][j] <= 9\n" + lines)
                .unchecked.empty();
  };
  EXPECT_TRUE(is_listed("Add up the pairs.", ""));
  EXPECT_FALSE(is_listed("Add up the bags.", "1 <= g[i].length <= 5"));
  EXPECT_TRUE(is_listed("Add up each column.", "1 <= g[i].length <= 5"));
  EXPECT_FALSE(is_listed("Add up each column.", "n == g[i].length"));
}

TEST(PageRules, ListsAPromiseOfTheStatementThatNoRuleKeeps) {
  const auto is_listed = [](const std::string& sentence, const char* lines) {
    return reading_of_page("int f(int[] a, int[] b)", "Hello. " + sentence + ". Bye.", lines)
               .unchecked == Texts{sentence};
  };
  EXPECT_TRUE(is_listed("It is guaranteed that a has a peak", ""));
  EXPECT_TRUE(is_listed("You are given sorted arrays a and b", "a is non-decreasing"));
  EXPECT_FALSE(is_listed("You are given sorted arrays a and b", "a and b are non-decreasing"));
  EXPECT_TRUE(
      is_listed("Given an array b of distinct integers, return its sum", "All a[i] are unique"));
  EXPECT_FALSE(is_listed("Given an array a, return its distinct values, sorted", ""));
}

}  // namespace
}  // namespace judge
