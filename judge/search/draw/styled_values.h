#pragma once

// These functions give the values that a value style prefers, before the rules are applied.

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
  // The values only number some choices, so none is simpler or larger than another.
  bool are_choices = false;
  int size = greatest_size;
};

// Returns a value for each cell of the grid, row by row.
Integers styled_values(ValueStyle value_style, const ValueGrid& value_grid, Random& random);

// Returns values of which no two are equal. The grid's interval must hold enough of them.
Integers styled_distinct_values(ValueStyle value_style, const ValueGrid& value_grid,
                                Random& random);

template <typename T>
void shuffle_items(std::vector<T>& items, Random& random) {
  for (std::size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[random.below(i)]);
}

}  // namespace judge
