#include "search/shrink/simplify.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "base/text.h"
#include "problem/input/laid_out.h"
#include "problem/input/samples_testing.h"
#include "search/draw/draw.h"
#include "search/draw/spaces_testing.h"

namespace judge {
namespace {

template <typename Input, typename Ways, typename Holds>
Input simplest_of(Input input, Ways ways, const Holds& holds) {
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (const auto& simplify : ways(input)) {
      Input simpler = simplify();
      has_changed = simpler != input && holds(simpler);
      if (!has_changed) continue;
      input = std::move(simpler);
      break;
    }
  }
  return input;
}

Table simplest_table(const Space& space, const Table& table,
                     const std::function<bool(const Table&)>& holds) {
  return simplest_of(
      table, [&](const Table& each) { return simplifications(space, each); },
      [&](const Table& each) { return !first_rule_violation(each, space.rules) && holds(each); });
}

std::string simplest_text(const std::string& text,
                          const std::function<bool(const std::string&)>& holds) {
  return simplest_of(text, [](const std::string& each) { return simplifications(each); }, holds);
}

// Every drawn table that `holds` accepts must shrink to `expected`.
void expect_table_shrinks_to(const SharedSpace& space,
                             const std::function<bool(const Table&)>& holds,
                             const std::function<std::string(const Table&)>& text_of,
                             const std::string& expected) {
  Random random(5);
  for (int found = 0; found < 12;) {
    const Table drawn = draw_at(*space, 70, random).value();
    if (!holds(drawn)) continue;
    ++found;
    EXPECT_EQ(text_of(simplest_table(*space, drawn, holds)), expected) << text_of(drawn);
  }
}

void expect_shrinks_to(const SharedSpace& space, const std::function<bool(const Values&)>& holds,
                       const std::string& expected) {
  expect_table_shrinks_to(
      space, [&](const Table& each) { return holds(arguments_in(each)); },
      [](const Table& each) { return literal_of({arguments_in(each)}); }, expected);
}

TEST(Simplify, ManyTreesBecomeOneSmallTree) {
  const auto has_a_fork = [](const Table& table) {
    for (std::size_t test = 0; test < table.row_count(1); ++test) {
      const Table one = table.one_test(test);
      Table::Cells ends = one[table.shape().find("u")->column];
      std::ranges::copy(one[table.shape().find("v")->column], std::back_inserter(ends));
      if (std::ranges::any_of(ends,
                              [&](std::int64_t end) { return std::ranges::count(ends, end) >= 3; }))
        return true;
    }
    return false;
  };
  expect_table_shrinks_to(
      space_with(parse_layout(described_inputs[0].layout), described_inputs[0].rules), has_a_fork,
      [](const Table& each) { return laid_out(each).substr(0, 12); }, "1\n4\n0 0 0 0\n");
}

TEST(Simplify, AQueryFollowsItsItem) {
  const auto asks_for_a_seven = [](const Table& table) {
    const Table::Cells& items = table[table.shape().find("a")->column];
    return std::ranges::any_of(table[table.shape().find("p")->column],
                               [&](std::int64_t p) { return items.at(p - 1) == 7; });
  };
  expect_table_shrinks_to(space_with(parse_layout("n q; a[n]; repeat q: p"),
                                     "1 <= n, q <= 99; 0 <= a <= 9; 1 <= p <= n"),
                          asks_for_a_seven, laid_out, "1 1\n7\n1\n");
}

TEST(Simplify, EveryKindOfInputGetsSmallAndStillReadsBack) {
  for (const auto& [layout, rules] : described_inputs) {
    const SharedSpace space = space_with(parse_layout(layout), rules);
    Random random(3);
    for (int i = 0; i < 3; ++i) {
      const Table drawn = draw_at(*space, 80, random).value();
      const Table least = simplest_table(*space, drawn, [&](const Table& each) {
        EXPECT_TRUE(read_laid_out(*space->shape, laid_out(each)).table == each) << laid_out(each);
        return true;
      });
      EXPECT_LE(split_words(laid_out(least)).size(), 12U) << layout << "\n" << laid_out(least);
    }
  }
}

TEST(Simplify, ABoardKeepsOnlyItsLine) {
  expect_shrinks_to(board_space(4, 20), has_rising_four,
                    "[[[0, 0, 0, 1], [0, 0, 1, 0], [0, 1, 0, 0], [1, 0, 0, 0]]]");
}

TEST(Simplify, EndsAtTheSimplestOfEachType) {
  expect_shrinks_to(
      space_of("bool b, char c, long n, double d, string s, string[][] m", "-90 <= n <= -7"),
      [](const Values&) { return true; }, R"([false, "a", -7, 0, "", []])");
}

TEST(Simplify, FindsAThreshold) {
  const auto is_large = [](const Value& item) { return item.as<std::int64_t>() >= 12345; };
  expect_shrinks_to(
      space_of("int[] a", "1 <= a.length <= 99; 0 <= a[i] <= 10^9"),
      [&](const Values& values) { return std::ranges::any_of(values[0].items(), is_large); },
      "[[12345]]");
}

TEST(Simplify, KeepsParametersOfOneLengthTogether) {
  expect_shrinks_to(
      space_of("int n, int[] a, string s"),
      [](const Values& values) {
        const std::int64_t n = values[0].as<std::int64_t>();
        return n >= 2 && n == std::ssize(values[1].items()) &&
               n == std::ssize(values[2].as<std::string>());
      },
      R"([2, [0, 0], "aa"])");
}

TEST(Simplify, TextKeepsItsCountRight) {
  const auto holds = [](const std::string& text) {
    const auto lines = split_lines(text);
    if (lines.size() != 2) return false;
    const auto words = split_words(lines[1]);
    return lines[0] == std::to_string(words.size()) &&
           std::ranges::any_of(words,
                               [](const auto& word) { return std::atoi(word.c_str()) > 40; });
  };
  EXPECT_EQ(simplest_text("7\n3 -1 4 159 26 5 35\n", holds), "1\n41\n");
}

TEST(Simplify, TextGridLosesRowsAndColumns) {
  const auto holds = [](const std::string& text) {
    const auto lines = split_lines(text);
    if (lines.size() < 2) return false;
    const auto is_row = [&](std::string_view line) { return line.size() == lines[1].size(); };
    return lines[0] == std::to_string(lines.size() - 1) + " " + std::to_string(lines[1].size()) &&
           std::all_of(lines.begin() + 1, lines.end(), is_row) && contains(text, "#.#");
  };
  EXPECT_EQ(simplest_text("4 5\n..#..\n.....\n.#.##\n#....\n", holds), "1 3\n#.#\n");
}

TEST(Simplify, AnyTextShrinksToNothing) {
  Random random(9);
  for (int i = 0; i < 200; ++i) {
    std::string text(random.below(30), ' ');
    for (char& c : text) c = "012 \n\n-ab\r\xff"[random.below(11)];
    for (const auto& simplify : simplifications(text)) {
      const std::string simpler = simplify();
      EXPECT_LE(simpler.size(), text.size());
      EXPECT_NE(simpler, text);
    }
    EXPECT_EQ(simplest_text(text, [](const std::string&) { return true; }), "");
  }
}

}  // namespace
}  // namespace judge
