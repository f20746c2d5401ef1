#include "search/draw/draw.h"

#include <gtest/gtest.h>

#include <algorithm>

#include <set>

#include "base/error.h"
#include "base/text.h"
#include "problem/input/laid_out.h"
#include "problem/input/samples_testing.h"
#include "search/draw/spaces_testing.h"

namespace judge {
namespace {

// Fails the test if a draw comes to nothing.
std::vector<Values> draws(const SharedSpace& space, int count) {
  Random random(1);
  std::vector<Values> all;
  for (int i = 0; i < count; ++i) {
    const auto table = draw_at(*space, 1 + i % greatest_size, random);
    EXPECT_TRUE(table && !first_rule_violation(*table, space->rules)) << "draw " << i;
    if (table) all.push_back(arguments_in(*table));
  }
  return all;
}

std::vector<std::string> suite_texts(std::string_view layout, std::string_view rules) {
  const SharedSpace space = space_with(parse_layout(layout), rules);
  Random random(1);
  std::vector<std::string> texts;
  for (const Style& style : suite_for(*space, random))
    texts.push_back(laid_out(draw_input(*space, style, random).table.value()));
  return texts;
}

TEST(Draw, EveryStyleIsLegalAndReadsBackAndFewAreRedrawn) {
  for (const auto& [layout, rules] : described_inputs) {
    SCOPED_TRACE(std::string(layout) + " with " + std::string(rules));
    const SharedSpace space = space_with(parse_layout(layout), rules);
    const Rules stated = parse_rules(*space->shape, rules);
    Random random(1);
    const std::vector<Style> styles = suite_for(*space, random);
    std::size_t redrawn = 0;
    for (const Style& style : styles) {
      const Drawn drawn = draw_input(*space, style, random);
      ASSERT_TRUE(drawn.table) << style_in_words(*space, style) << ": " << drawn.obstacle;
      if (style_in_words(*space, style) != style_in_words(*space, drawn.style)) ++redrawn;
      const std::string text = laid_out(drawn.table.value());
      const TextReading reading = read_laid_out(*space->shape, text);
      ASSERT_TRUE(!reading.fault && !reading.extra_blanks && reading.table == drawn.table) << text;
      ASSERT_FALSE(first_rule_violation(reading.table, stated)) << text;
    }
    EXPECT_LE(redrawn, styles.size() / 8);
  }
}

TEST(Draw, ASuiteReachesEachBoundAndCrossesShapesWithValues) {
  const auto has = [](const std::vector<std::string>& texts, const std::string& beginning) {
    return std::ranges::any_of(
        texts, [&](const std::string& text) { return text.starts_with(beginning); });
  };
  const auto trees = suite_texts("tests t; n; repeat n - 1: u v c",
                                 "1 <= t <= 30; n >= 1; sum(n) <= 40; tree(n, u, v); 1 <= c <= 9");
  for (const char* beginning :
       {"1\n1\n", "30\n", "1\n40\n1 2 9\n2 3 9\n3 4 9\n", "1\n40\n1 2 1\n1 3 1\n1 4 1\n"}) {
    EXPECT_TRUE(has(trees, beginning)) << beginning;
  }
  const auto grids =
      suite_texts("n m; repeat n: a[m]", "1 <= n, m <= 400; n * m <= 400; 0 <= a <= 1");
  for (const char* beginning : {"1 1\n", "20 20\n", "400 1\n", "1 400\n"})
    EXPECT_TRUE(has(grids, beginning)) << beginning;
  EXPECT_TRUE(has(suite_texts("n m s t; repeat m: u v",
                              "2 <= n <= 50; m <= 99; simple(n, u, v); 1 <= s, t <= n"),
                  "50 49 1 50\n1 2\n2 3\n"));
  const auto graphs = suite_texts("n m; repeat m: u v", "1 <= n <= 99; m <= 105; simple(n, u, v)");
  for (const char* beginning : {"99 105\n", "15 105\n", "99 0\n"})
    EXPECT_TRUE(has(graphs, beginning)) << beginning;
}

TEST(Draw, LargeInputsShareTheirRoomInEachWay) {
  const auto firsts = [](const std::vector<std::string>& texts) {
    std::set<std::string> lines;
    for (const std::string& text : texts) lines.insert(text.substr(0, text.find('\n')));
    return lines;
  };
  const auto grids = firsts(suite_texts("n m; repeat n: a[m]", "1 <= n, m <= 100; n * m <= 400"));
  const auto graphs =
      firsts(suite_texts("n m; repeat m: u v", "2 <= n <= 20; m <= 190; simple(n, u, v)"));
  for (const char* line : {"20 20", "100 4", "4 100"}) EXPECT_TRUE(grids.contains(line)) << line;
  for (const char* line : {"20 19", "20 40", "20 190"}) EXPECT_TRUE(graphs.contains(line)) << line;
}

// At this size, chance alone would meet none of these rules.
TEST(Draw, BuildsWhatTheRulesAskForAtFullSize) {
  const std::string_view pairs = "n; repeat n - 1: u v";
  const std::string_view lists = "n; repeat n: k c[k]";
  const std::string_view graph = "n m s; repeat m: u v";
  for (const auto& [layout, rules] : std::vector<DescribedInput>{
           {pairs, "1 <= u, v <= 10^9; gcd(u, v) == 1"},
           {pairs, "1 <= u, v <= 10^9; gcd(u, v) == 6"},
           {pairs, "tree(n, u, v); degree(u, v) <= 3"},
           {pairs, "tree(n, u, v); u < v; distinct(v)"},
           {pairs, "tree(n, u, v); u < v; distinct(u)"},
           {pairs, "rooted(n, u, v); u < v; frequency(u) <= 2"},
           {"n; p[n - 1]", "rooted(n, p[i], i + 2); frequency(p) <= 2"},
           {graph, "m <= 900; s == 1; simple(n, u, v); degree(u, v) == 3"},
           {graph, "m <= 900; reachable(n, u, v, s); acyclic(n, u, v)"},
           {graph, "m <= 900; reachable(n, u, v, s); u < v"},
           {"n; s[n]:string", "s matches \"[a-f]{3}\"; frequency(s) <= 2"},
           {"n; a[2 * n]", "1 <= a[i] <= n; frequency(a) == 2; sorted(a)"},
           {"n; repeat n: x:double y:double", "0 <= x, y <= 1; x * x + y * y <= 1"},
           {"n; p[n]:double", "0 <= p[i] <= 1; sum(p) == 1; decimals(p[i]) <= 4"},
           {lists, "0 <= k < n; rooted(n, i + 1, c[i][j])"},
           {lists, "0 <= k <= 2; tree(n, i, c[i][j]) from 0; c[i][j] > i"},
           {lists, "k >= 0; sum(k) <= 900; acyclic(n, c[i][j], i + 1); distinct(c[i])"},
           {"n; p[n]", "graph(n, i + 1, p[i])"},
           {"n; repeat n: w[]:string", R"(2 <= w.length <= 5; w[i] matches "[A-Z]+|->"; )"
                                       R"(w[i] == "->" and i == 1 or w[i] != "->" and i != 1)"},
           {"n; repeat n: op:string x", R"(op == "PUSH" and x > 0 or op matches "P.P" and x == 0)"},
           {"n; repeat n: s:string t:string", R"(s, t matches "[ab]"; s != t)"},
           {"n; repeat n: c:char x", R"(c == "+" and x > 0 or c matches "[A-Z]" and x == 0)"},
           {pairs, "1 <= u < v <= 10^9; v[i] < u[i + 1]"},
           {pairs, "1 <= u <= v <= n; v[i] < u[i + 1]"},
           {"n d; x[n]", "2 <= d <= 10^9; 0 <= x[i] <= 10^9; x[i] - x[i + 1] >= d"},
           {"n; a[n]", "1 <= a[i] <= 10^9; a[i] >= a[2 * i + 1]; a[i] >= a[2 * i + 2]"},
           {"n; a[n]", "0 <= a[i] <= 10^9; sum(a) % 1000 == 7"},
           {"n k; a[n]", "1 <= a[i], k <= 10^9; count(a, k) == 2; max(a) == 10^9"},
           {"n; s:string", R"(s.length == 3 * n; s matches "[RGB]+"; )"
                           R"(count(s, "R") == count(s, "G") == count(s, "B"))"},
           {"n; a[n]; repeat n: x", "1 <= a[i] <= 10^9; count(a, x) >= 1"},
           {"n; s[n]:string; repeat n: t:string",
            "s matches \"[a-z]{2}\"; distinct(s); count(s, t) >= 1"},
           {"n; repeat n: a[3]", "permutation(a)"},
           {"n; p[n]", "permutation(p); (p[i] + i) % 7 != 0"},
           {"n; repeat n: t x y", "t == 1 and 1 <= x, y <= 10^9 or t == 2 and 1 <= x <= y <= n"},
           {"n; repeat n: s:string", R"(s in {"add", "ask"}; count(s, "ask") >= 1)"},
           {pairs, "1 <= u, v <= 40; distinct(min(u, v), max(u, v))"},
           {"n; repeat n: s:string", R"(s matches "[a-j]{5}"; s[i][j] != s[i][k] or j == k)"}}) {
    const SharedSpace space =
        space_with(parse_layout(layout), "1 <= n <= 400; " + std::string(rules));
    Random random(1);
    for (const GraphShape graph_shape : {GraphShape::random, GraphShape::path, GraphShape::star}) {
      const Style style{.sizing = Style::Sizing::greatest,
                        .values = ValueStyle::random,
                        .graph_shape = graph_shape};
      const Drawn drawn = draw_input(*space, style, random);
      EXPECT_TRUE(drawn.table && laid_out(*drawn.table).starts_with("400") &&
                  drawn.style.graph_shape == graph_shape)
          << rules << ": " << drawn.obstacle;
    }
  }
}

TEST(Draw, ARuleOnTheirSumLeavesTheItemsLarge) {
  const SharedSpace space =
      space_with(parse_layout("n; a[n]"), "1 <= n <= 400; 0 <= a[i] <= 10^9; sum(a) % n == 0");
  Random random(1);
  const Style style{.sizing = Style::Sizing::greatest, .values = ValueStyle::random};
  const Table table = draw_input(*space, style, random).table.value();
  EXPECT_GT(std::ranges::max(table[space->shape->find("a")->column]), 900'000'000);
}

TEST(Draw, MatchesEveryKindOfPattern) {
  for (const std::string pattern :
       {"[X.]{4}", "0|-?[1-9][0-9]*", "(ab|c)+d?", R"(\d{2,3}-\w+\.\x41\101)", "^[^a-y]{3,}$",
        "(?i)ab(?-i:c)(?P<n>d|e)", R"([]a][[:upper:]][\]\\-]\Q.*\E+)", "a{,2}b{x}", "(a*)*b*?",
        "[é-ë]ü+", R"(\p{Greek}{2})", "(aa|bbbbb)*c", R"(a\tb\n?)", "(|a)(b|)", ".{1,300}"}) {
    SCOPED_TRACE(pattern);
    const Automaton automaton{Pattern(pattern)};
    Random random(1);
    for (std::size_t preferred = 0; preferred < 40; ++preferred) {
      std::string text(automaton.length_near(preferred, {0, 1000}).value(), '\1');
      automaton.fit(text, random);
      EXPECT_TRUE(Pattern(pattern).matches(text)) << text;
    }
    draws(space_of("string s", "s matches \"" + pattern + '"'), 100);
  }
}

TEST(Draw, MeetsAPatternAndALengthTogether) {
  std::set<std::size_t> lengths;
  for (const Values& drawn :
       draws(space_of("string s", "s matches \"(ab)+c\"; 4 <= s.length <= 10"), 200)) {
    lengths.insert(drawn[0].as<std::string>().size());
  }
  EXPECT_EQ(lengths, (std::set<std::size_t>{5, 7, 9}));
}

TEST(Draw, MeetsRulesThatChanceWouldNot) {
  for (const auto& [parameters, rules] : std::vector<std::pair<std::string, std::string>>{
           {"int[] p", "p.length == 50; 1 <= p[i] <= 50; distinct(p)"},
           {"long[] a", "a.length <= 90; distinct(a); sorted(a)"},
           {"string[] w", "20 <= w.length <= 30; w[i] matches \"[a-c]{1,5}\"; distinct(w)"},
           {"string[][] c", "2 <= c.length <= 4; rectangular(c)"},
           {"int[][] e",
            "1 <= e.length <= 20; e[i].length == 2; 1 <= e <= 9; distinct(e[i]); distinct(e); "
            "sorted(e)"},
           {"int[][] e", "e[i] in {[1, 2], [3], []}"},
           {"int n, int[][] e",
            "1 <= n <= 50; e[i].length == 3; tree(n, e[i][0], e[i][1]) from 0; 100 <= e[i][2] <= "
            "10^9"},
           {"int[] a, int[][] q",
            "1 <= a.length, q.length <= 30; q[i].length == 2; 0 <= q[i][0] <= q[i][1] < a.length"},
           {"int[] a, string s, int k", "a.length == s.length; 1 <= k <= a.length <= 40"}}) {
    SCOPED_TRACE(rules);
    draws(space_of(parameters, rules), 100);
  }
}

TEST(Draw, NeedsNoConstraints) {
  const auto all = draws(space_of("bool b, char c, int i, double d, string s, double[][] m"), 200);
  EXPECT_GT(std::set<Values>(all.begin(), all.end()).size(), 195U);
}

TEST(Draw, ReachesBothEndsOfLong) {
  using Long = std::numeric_limits<std::int64_t>;
  const auto all = draws(space_of("long n", "-2^63 <= n <= 2^63 - 1"), 500);
  for (const std::int64_t wanted : {Long::min(), Long::max(), std::int64_t{0}}) {
    EXPECT_GT(std::ranges::count(all, Values{{wanted}}), 0) << wanted;
  }
}

TEST(Draw, SizeRunsFromTheLeastLengthToTheGreatest) {
  const SharedSpace space = space_of("int[] a", "3 <= a.length <= 2000");
  Random random(2);
  std::size_t longest = 0;
  for (int i = 0; i < 20; ++i) {
    EXPECT_EQ(draw_at(*space, least_size, random).value().row_count(1), 3U);
    EXPECT_LT(draw_at(*space, 30, random).value().row_count(1), 20U);
    longest = std::max(longest, draw_at(*space, greatest_size, random).value().row_count(1));
  }
  EXPECT_EQ(longest, 2000U);
}

TEST(Draw, OftenHasWhatUniformNoiseSeldomHas) {
  const auto boards = draws(board_space(4, 4), 2000);
  const auto is_sparse = [](const Values& board) {
    return std::ranges::count(literal_of(board[0]), '0') >= 13;
  };
  EXPECT_GT(std::ranges::count_if(boards, is_sparse), 100);
  EXPECT_GT(std::ranges::count_if(boards, has_rising_four), 200);
  const auto are_tied = [](const Values& drawn) {
    const auto length = std::ssize(drawn[1].items());
    return length > 5 && drawn[0].as<std::int64_t>() == length &&
           std::ssize(drawn[2].items()) == length;
  };
  EXPECT_GT(std::ranges::count_if(draws(space_of("int n, int[] a, int[] b"), 900), are_tied), 20);
}

// Whoever changes this changes the cases that a seed gives.
TEST(Draw, GivesTheSameValuesOnEveryMachine) {
  std::uint64_t hash = 0;
  for (const Values& drawn : draws(space_of("long n, double[] d, string[] s, int[][] m"), 100)) {
    for (const char c : literal_of({drawn})) hash = hash * 31 + static_cast<unsigned char>(c);
  }
  EXPECT_EQ(hash, 12076135109290334247U);
}

TEST(Draw, RefusesRulesThatNothingMeetsAndNamesOnlyThose) {
  EXPECT_THROW(space_of("string s", "s matches \"(aa)*\"; s.length == 3"), InputError);
  EXPECT_THROW(space_of("int[] a", "4 <= a.length <= 9; 1 <= a[i] <= 3; distinct(a)"), InputError);
  EXPECT_THROW(space_of("int[] a", "a.length == 2^30"), InputError);
  try {
    space_with(parse_layout("n m k; repeat m: u v"), "k >= 1; n <= 4; m >= 7; simple(n, u, v)");
    ADD_FAILURE();
  } catch (const InputError& error) {
    EXPECT_STREQ(error.what(),
                 "no input can meet these rules together: n <= 4; m >= 7; simple(n, u, v)");
  }
}

}  // namespace
}  // namespace judge
