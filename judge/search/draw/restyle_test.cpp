#include "search/draw/restyle.h"

#include <gtest/gtest.h>

#include "problem/input/laid_out.h"
#include "problem/input/samples_testing.h"
#include "search/draw/spaces_testing.h"

namespace judge {
namespace {

TEST(Restyle, AnyRunOfChangesGivesLegalInputs) {
  for (const auto& [layout, rules] : described_inputs) {
    SCOPED_TRACE(std::string(layout) + " with " + std::string(rules));
    const SharedSpace space = space_with(parse_layout(layout), rules);
    Random random(1);
    Style style =
        with_slot_styles(*space, {.sizing = Style::Sizing::greatest, .bytes = 500}, random);
    for (int i = 0; i < 25; ++i) {
      style = restyled(*space, style, random);
      EXPECT_NE(style_in_words(*space, style), "");
      const std::string text = laid_out(draw_input(*space, style, random).table.value());
      const TextReading reading = read_laid_out(*space->shape, text);
      ASSERT_FALSE(reading.fault || first_rule_violation(reading.table, space->rules)) << text;
    }
  }
}

TEST(Restyle, ASlotsOwnStyleHoldsAtEverySizeAndLeavesTheOthersAlone) {
  const SharedSpace space =
      space_with(parse_layout("n; a[n]; b[n]"), "1 <= n <= 5000; -10^9 <= a[i], b[i] <= 10^9");
  const int a = space->shape->find("a")->column;
  const int b = space->shape->find("b")->column;
  Random random(1);
  for (const std::size_t bytes : {std::size_t{2000}, most_drawn_bytes}) {
    Style style = with_slot_styles(
        *space, {.sizing = Style::Sizing::greatest, .values = ValueStyle::random, .bytes = bytes},
        random);
    const Table plain = draw_input(*space, style, random).table.value();
    style.slots[a] = {.reach = 50, .avoids_negatives = true, .factor = 6};
    const Table own = draw_input(*space, style, random).table.value();
    EXPECT_EQ(own[b], plain[b]);
    EXPECT_GT(std::ranges::max(own[a]), 1000);
    for (const std::int64_t value : own[a])
      ASSERT_TRUE(value >= 0 && value < 50'000 && value % 6 == 0) << value;
  }
}

}  // namespace
}  // namespace judge
