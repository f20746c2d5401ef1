#include "search/edit.h"

#include <gtest/gtest.h>

#include <set>

#include "problem/input/laid_out.h"
#include "problem/input/samples_testing.h"
#include "search/draw/spaces_testing.h"

namespace judge {
namespace {

TEST(Edit, GivesAnotherLegalInputThatReadsBack) {
  for (const auto& [layout, rules] : described_inputs) {
    SCOPED_TRACE(std::string(layout) + " with " + std::string(rules));
    const SharedSpace space = space_with(parse_layout(layout), rules);
    Random random(1);
    int edits = 0;
    for (int i = 0; i < 160; ++i) {
      const Style style{.size = 10 + i % 40, .tests = Style::Tests::one};
      const Table table = draw_input(*space, style, random).table.value();
      const std::optional<Table> next = edited(*space, table, random);
      if (!next) continue;
      const std::string text = laid_out(*next);
      const TextReading reading = read_laid_out(*space->shape, text);
      ASSERT_TRUE(*next != table && !reading.fault && reading.table == *next) << text;
      ASSERT_FALSE(first_rule_violation(reading.table, space->rules)) << text;
      ++edits;
    }
    // Few changes keep a symmetric matrix legal.
    EXPECT_GT(edits, 16);
  }
}

TEST(Edit, RespellsWholeStringsWithWordsOfTheVocabulary) {
  const auto shape = std::make_shared<const Shape>(parse_layout("n; repeat n: dish:line"));
  const SharedSpace space = make_space(
      shape, parse_rules(*shape, "1 <= n <= 9; dish matches \"[a-z ]+\""), {{"pea soup"}});
  const Table table = read_laid_out(*shape, "2\nab\nc\n").table;
  Random random(1);
  std::set<std::string> seen;
  for (int i = 0; i < 100; ++i)
    seen.insert(laid_out(respelled(*space, table, random).value_or(table)));
  EXPECT_TRUE(seen.contains("2\npea soup\nc\n"));
  EXPECT_TRUE(seen.contains("2\nab\nab\n"));
}

TEST(Edit, SwapsAndRepeatsRowsOfListsThatShareACount) {
  const SharedSpace space =
      space_with(parse_layout("n; a[n]; b[n]"), "1 <= n <= 3; 1 <= a[i], b[i] <= 99");
  const Table table = read_laid_out(*space->shape, "2\n11 22\n33 44\n").table;
  Random random(1);
  std::set<std::string> seen;
  for (int i = 0; i < 400; ++i)
    seen.insert(laid_out(edited(*space, table, random).value_or(table)));
  EXPECT_TRUE(seen.contains("2\n22 11\n44 33\n"));
  EXPECT_TRUE(seen.contains("3\n11 22 22\n33 44 44\n"));
}

TEST(Edit, HalvesTheGapInOneInteger) {
  const SharedSpace space = space_with(parse_layout("a b"), "0 <= a, b <= 100; a != 7");
  const auto between = [&](std::string_view from, std::string_view to,
                           Stride stride = Stride::halfway) {
    const auto half = judge::between(*space, read_laid_out(*space->shape, from).table,
                                     read_laid_out(*space->shape, to).table, stride);
    return half ? laid_out(*half) : "none";
  };
  EXPECT_EQ(between("1 10\n", "1 90\n"), "1 50\n");
  EXPECT_EQ(between("1 90\n", "1 10\n", Stride::one_step), "1 89\n");
  EXPECT_EQ(between("1 10\n", "1 11\n", Stride::one_step), "none");
  EXPECT_EQ(between("1 10\n", "1 11\n"), "none");
  EXPECT_EQ(between("1 10\n", "5 90\n"), "none");
  EXPECT_EQ(between("6 0\n", "8 0\n"), "none");
}

}  // namespace
}  // namespace judge
