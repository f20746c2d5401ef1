#pragma once

// What follows from a layout or from a rule, stated as conditions that bounds can be drawn from.

#include "search/draw/space.h"

namespace judge {

RowScope reach_of(const Shape& shape, const Loop& loop);

// Each count, and that a word has a character.
Rules rules_of_layout(const Shape& shape);

// That a tree has n - 1 edges, that a permutation's values end at its length, and the like.
Rules consequences_of(const Shape& shape, const Rule& rule);

// The frequency or degree on that side of a condition such as `frequency(a) <= 2` or
// `max(degree(u, v)) == 3`. Null if the condition is of another form.
const Term* bounded_tally(const Term& condition, std::size_t side);

}  // namespace judge
