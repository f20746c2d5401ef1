#pragma once

// This folder is a small constraint solver, which draws an input that meets a problem's rules.
//
//   space.h     arranges the rules as slots, each with an interval of possible values
//   style.h     says what the input should be like, such as "greatest sizes, ascending values"
//   narrower.h  shrinks the other intervals after each choice, by interval arithmetic
//   filler.h    moves each value that the style prefers to a near one that the rules allow
//
// A test is drawn in a fixed order (test_drawer.cpp): first the sizes, then the other scalars, then
// the columns. What cannot be met one cell at a time, such as a graph, a pattern or a count, is
// built whole or mended afterwards (mend.cpp, tallies.cpp, totals.cpp and words.cpp).
//
// The solver does not backtrack, and its intervals may be loose. So draw_input() checks each result
// against the rules themselves, and starts again if the check fails or a slot has no value left.

#include <optional>
#include <string>

#include "search/draw/style.h"

namespace judge {

struct Drawn {
  std::optional<Table> table;  // The table meets the rules. It is absent if every try failed.
  std::string obstacle;        // This says why the last failed try failed.
  // This is the style last tried, which may differ from the one that was asked for.
  Style style;
};

// The result depends on nothing but the space, the style and the state of `random`.
Drawn draw_input(const Space& space, const Style& style, Random& random);

}  // namespace judge
