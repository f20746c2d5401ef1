#pragma once

// The values that a texture would have, before the rules are asked.

#include <cstdint>
#include <vector>

#include "problem/interval.h"
#include "search/draw/style.h"

namespace judge {

using Integers = std::vector<std::int64_t>;

// The part of `span` that a size reaches: 0 at the least size and all of it at the greatest.
// Between them it doubles at an even pace.
std::uint64_t reach_at(int size, std::uint64_t span);

struct ValueGrid {
  std::size_t rows = 1;  // a list is a grid of one row
  std::size_t columns = 1;
  Interval<std::int64_t> values{};
  bool are_choices = false;  // the values only number them, so that none is simpler or larger
  int size = greatest_size;
};

// Row by row.
Integers styled_values(ValueStyle value_style, const ValueGrid& value_grid, Random& random);

// No two are equal. The canvas must have that many values.
Integers styled_distinct_values(ValueStyle value_style, const ValueGrid& value_grid,
                                Random& random);

template <typename T>
void shuffle_items(std::vector<T>& items, Random& random) {
  for (std::size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[random.below(i)]);
}

}  // namespace judge
