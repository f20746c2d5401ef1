#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "base/error.h"
#include "base/random.h"
#include "base/text.h"
#include "problem/input/check.h"
#include "problem/input/laid_out.h"
#include "problem/input/layout.h"
#include "problem/input/rules.h"
#include "problem/input/samples_testing.h"

namespace judge {
namespace {

// Returns "legal", or else the line at fault and why.
std::string ruling_on(std::string_view layout, std::string_view rules, std::string_view text) {
  const Shape shape = parse_layout(layout);
  const TextReading reading = read_laid_out(shape, text, Table::Text::as_bytes);
  const auto line_at = [&](std::size_t offset) {
    return std::ranges::count(text.substr(0, offset), '\n') + 1;
  };
  if (reading.fault)
    return fmt::format("{}: {}", line_at(reading.fault->offset), reading.fault->message);
  const auto rule_violation = first_rule_violation(reading.table, parse_rules(shape, rules));
  if (!rule_violation) return reading.extra_blanks ? reading.extra_blanks->message : "legal";
  return fmt::format(
      "{}: {}", line_at(offset_of_cell(shape, text, rule_violation->column, rule_violation->row)),
      rule_violation->message);
}

std::string mistake_in(std::string_view layout, std::string_view rules = "") {
  try {
    parse_rules(parse_layout(layout), rules);
  } catch (const InputError& error) {
    const Diagnostic& fault = error.diagnostics().front();
    return fmt::format("{}:{}: {}", fault.place.line, fault.place.column, fault.message);
  }
  return "none";
}

TEST(Layout, NamesWhatIsMissingExtraOrMisplaced) {
  for (const auto& [text, ruling] : std::vector<std::pair<std::string, std::string>>{
           {"2\n2\n5 6\n0\n\n", "legal"},
           {"1\n0\n", "legal"},
           {"1\n2\n5  6\n", "has extra blanks"},
           {"1\n\n2\n5 6\n", "has an extra empty line"},
           {"1\n2\n5\n6\n", "3: test 1: expected item 2 of the 2 of a[n], got the end of the line"},
           {"1\n2\n5 6 7\n", "3: test 1: expected the end of the line after a[n], got \"7\""},
           {"2\n0\n1\n5\n", "3: test 1: expected an empty line, as a[n] has no items, got \"1\""},
           {"2\n1\n5\n", "4: test 2: expected n, got the end of the input"},
           {"1\n1\n5\n6\n", "4: expected the end of the input, got \"6\""},
           {"1\n-1\n", "3: test 1: the count in 'a[n]' is negative, or past 64 bits"},
           {"1\n01\n", "2: test 1: expected an integer with no leading zero for n, got \"01\""},
           {"9223372036854775808\n",
            "1: expected a 64-bit integer for t, got \"9223372036854775808\""},
           {"999999999999999999\n", "2: test 1: expected n, got the end of the input"}}) {
    EXPECT_EQ(ruling_on("tests t; n; a[n]", "", text), ruling) << text;
  }
}

TEST(Rules, HoldOrNameTheLineTheTestAndTheValues) {
  const std::string tree = "tests t; n; repeat n - 1: u v";
  const std::string graph = "n m; repeat m: u v";
  const std::string queries = R"(n; repeat n: either: "A" l r | "B" l | "C" k b[k])";
  for (const auto& [layout, rules, text, ruling] : std::vector<std::array<std::string, 4>>{
           {tree, "tree(n, u, v)", "2\n1\n4\n1 2\n2 3\n3 1\n",
            "6: test 2 breaks tree(n, u, v): the edge 3 1 closes a cycle"},
           {tree, "tree(n, u, v) from 0", "1\n2\n0 1\n", "legal"},
           {tree, "sum(n) ≤ 2", "2\n1\n2\n1 2\n", "1: the input breaks sum(n) ≤ 2: the sum is 3"},
           {tree, "sum(u) <= 1", "2\n2\n1 2\n2\n1 2\n", "legal"},
           {tree, "sum(sum(u)) <= 1", "2\n2\n1 2\n2\n1 2\n",
            "1: the input breaks sum(sum(u)) <= 1: the sum is 2"},
           {tree, "1 <= u, v <= n # ends", "1\n2\n1 3\n",
            "3: test 1 breaks 1 <= u, v <= n: v is 3, n is 2"},
           {graph, "simple(n, u, v)", "2 2\n1 2\n2 1\n",
            "3: the input breaks simple(n, u, v): the edge 2 1 repeats an earlier one"},
           {graph, "distinct(u, v); u != v", "2 2\n1 2\n2 1\n", "legal"},
           {graph, "connected(n, u, v)", "3 2\n1 2\n2 1\n",
            "1: the input breaks connected(n, u, v): no path joins 1 and 3"},
           {graph, "acyclic(n, u, v)", "3 3\n1 2\n1 3\n2 3\n", "legal"},
           {graph, "acyclic(n, u, v)", "3 3\n1 2\n3 1\n2 3\n",
            "3: the input breaks acyclic(n, u, v): the edge 3 1 closes a directed cycle"},
           {graph, "u[i] < u[i + 1]", "3 2\n2 1\n2 1\n",
            "3: the input breaks u[i] < u[i + 1]: u[0] is 2, u[1] is 2"},
           {"n; repeat n: s:string", "s[1][2] == \".\"", "2\nabc\ndef\n",
            "3: the input breaks s[1][2] == \".\": s[1][2] is \"f\""},
           {queries, "1 <= l <= r <= 3", "2\nB 9\nA 1 3\n",
            "2: the input breaks 1 <= l <= r <= 3: l is 9"},
           {graph, "degree(u, v) <= 1", "3 2\n1 2\n2 3\n",
            "1: the input breaks degree(u, v) <= 1: the degree of 2 is 2"},
           {graph, "rooted(n, u, v)", "3 2\n1 2\n3 2\n",
            "3: the input breaks rooted(n, u, v): the edge 3 2 leads towards 1"},
           {"x:double", "decimals(x) <= 1", "0.50\n",
            "1: the input breaks decimals(x) <= 1: x is 0.5, its number of decimals is 2"},
           {queries, "l <= 3", "2\nC 1 4\nB 9\n", "3: the input breaks l <= 3: l is 9"},
           {queries, "k >= 1; b[i] <= k", "2\nB 9\nC 1 1\n", "legal"},
           {"n; p[n]", "1 <= p[i] <= i + 1", "2\n1 3\n",
            "2: the input breaks 1 <= p[i] <= i + 1: p[1] is 3, i is 1"},
           {"n; p[n]", "permutation(p)", "2\n1 3\n",
            "2: the input breaks permutation(p): p[1] must be from 1 to 2, got 3"},
           {"n; p[n]", "p[i - 1] < p[i]; p[p[i]] >= 0; max(p) == 5", "2\n1 5\n", "legal"},
           {"n; repeat n: a[2]", "distinct(a[i])", "2\n1 2\n1 2\n", "legal"},
           {"n; repeat n: a[2]", "distinct(a)", "2\n1 2\n3 2\n",
            "3: the input breaks distinct(a): a[1] must differ from the other items, but item 1 is "
            "also 2"},
           {"n; repeat n: s:string", "s.length == n; count(s, \"S\") == 1; s[i] in {\".\", \"S\"}",
            "2\n..\n.S\n", "legal"},
           {"a b", "a * b * a > 2^126; -7 / 2 == -4; -7 % 2 == 1; a < 1e19; 2·10^5 == 2e5",
            "9223372036854775807 2\n", "legal"},
           {"a b", "a / b != 5", "1 0\n", "1: the input breaks a / b != 5: a is 1, b is 0"},
           {"x:double", "10^-9 <= x < 0.5 or x == 7", "0.5\n",
            "1: the input breaks 10^-9 <= x < 0.5 or x == 7: x is 0.5"},
           {"id s:line", "s matches \"\\w+ \\w+\"; prime(id)", "1000000007 a b\n", "legal"}}) {
    EXPECT_EQ(ruling_on(layout, rules, text), ruling) << rules;
  }
}

TEST(Rules, NoneIsPassedForWantOfAValueOrOfDigits) {
  for (const auto& [layout, rules, legal, illegal] : ruled_inputs) {
    EXPECT_EQ(ruling_on(layout, rules, legal), "legal") << layout << " with " << rules;
    EXPECT_TRUE(is_digit(ruling_on(layout, rules, illegal)[0])) << layout << " with " << rules;
  }
}

TEST(Rules, OneThatCanNeverApplyIsAMistake) {
  const std::string layout = R"(n m; a[n]; b[3]; s:string; repeat m: either: "A" x | "B" y)";
  for (const char* rule : {"a[n] == 0", "a[-1] == 0", "a[i + n] > 0", "b[3] == 0", "a[2 * n] == 0",
                           "s[s.length] == \"a\"", "a[a.length] == 0", "x[m] == 0", "x < y",
                           "x > 0 or y > 0", "distinct(x, y)"}) {
    EXPECT_TRUE(contains(mistake_in(layout, rule), "can never apply")) << rule;
  }
  for (const char* rule : {"a[n - 1] == 0", "a[m] == 0", "a[n - i] > 0", "b[2] == 0", "b[n] == 0",
                           "x[i] < y[i + 1]", "1 <= x, y <= n", "x > 0 and y > 0"}) {
    EXPECT_EQ(mistake_in(layout, rule), "none") << rule;
  }
}

TEST(Layout, WritesADoubleAsItWasRead) {
  const Shape shape = parse_layout("tests t; x[3]:double");
  const Table table = read_laid_out(shape, "2\n1 2 3\n0.500 1e-3 1.00000000000000000001\n").table;
  EXPECT_EQ(laid_out(table.one_test(1)), "1\n0.500 1e-3 1.00000000000000000001\n");
}

TEST(Rules, AMistakeHasItsPlace) {
  for (const auto& [layout, rules, mistake] : std::vector<std::array<std::string, 3>>{
           {"n\na[m]", "", "2:3: there is no name 'm'"},
           {"n\na[n]:float", "", "2:6: there is no type 'float'"},
           {"n\n  a[n]", "", "2:3: this is indented"},
           {"n n", "", "1:3: there is a 'n' already"},
           {"n; tests t", "", "1:4: 'tests' belongs on the first line"},
           {"n; repeat n: k; a[k]", "", "1:19: a count must have one value here"},
           {"either:\n  \"1\" a\n  b", "", "3:3: each line of an 'either' begins"},
           {"repeat: a; b", "", "1:12: only a closing line"},
           {"n", "n >= 1\nn <= 100,000", "2:10: a comma lists terms"},
           {"a + b", "", "1:5: two names need characters between them"},
           {"x:double + \".\" + y", "", "1:12: this could be a part of the number x"},
           {"n", "decimals(n) == 0", "1:10: only a double of the input has decimals"},
           {"n m", "1 <= n <= 9, 1 <= m", "1:14: a comma lists terms"},
           {"n", "n <= 9\n- 1 <= n", "2:1: this may be a list's dash or a minus"},
           {"n", "n <= 2n", "1:7: a name cannot follow a number"},
           {"n", "1 ≤ n ≤", "1:8: expected a number or a name"},
           {"n; a[n]", "distict(a)", "1:1: there is no rule 'distict'; did you mean 'distinct'?"},
           {"s:string", "1 <= s <= 5", "1:1: this is of type long"},
           {"s:string", "s matches \"(\"", "1:11: the pattern is not valid RE2"},
           {"n; repeat n: a; repeat n: b", "a < b", "1:5: 'b' is in another repeat"},
           {"n; a[n]", "2 * a[i] <= sum(a[i])", "1:13: this sum has one value"},
           {"n", "n < " + std::string(99, '(') + "1", "1:37: this is nested more than 32 deep"}}) {
    const std::string said = mistake_in(layout, rules);
    EXPECT_TRUE(said.starts_with(mistake)) << said;
  }
}

TEST(Rules, AnyDamageIsRefusedOrCanBeChecked) {
  Random random(1);
  int checked = 0;
  for (int i = 0; i < 1500; ++i) {
    const DescribedInput& sample = described_inputs.at(random.below(described_inputs.size()));
    std::array texts{std::string(sample.layout), std::string(sample.rules)};
    std::string& damaged = texts.at(random.below(2));
    damaged[random.below(damaged.size())] = "[]():;\"\n 0naiu,<=-"[random.below(18)];
    if (mistake_in(texts[0], texts[1]) != "none") continue;
    for (const char* text : {"1\n1\n1\n", "1 1\n1 1\n", "2\n1 2\n", "1 1\n1\n"}) {
      checked += ruling_on(texts[0], texts[1], text).empty() ? 0 : 1;
    }
  }
  EXPECT_GT(checked, 200);
}

}  // namespace
}  // namespace judge
