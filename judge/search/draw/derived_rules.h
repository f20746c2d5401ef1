#pragma once

// These functions state what a layout or a rule implies, as conditions that give bounds.

#include "search/draw/space.h"

namespace judge {

RowScope reach_of(const Shape& shape, const Loop& loop);

// Returns the rules that the layout implies: each array has its stated count, and each word has at
// least one character and does not hold the separator that follows it.
Rules rules_of_layout(const Shape& shape);

// Returns the conditions that follow from a rule. For example, a tree has n - 1 edges.
Rules consequences_of(const Shape& shape, const Rule& rule);

// The frequency or degree on that side of a condition such as `frequency(a) <= 2` or
// `max(degree(u, v)) == 3`. Null if the condition is of another form.
const Term* bounded_tally(const Term& condition, std::size_t side);

}  // namespace judge
