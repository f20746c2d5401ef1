#pragma once

// What the layout alone says about where the names in a rule exist.

#include <cstddef>

#include "problem/input/shape.h"

namespace judge {

// Where the names of one condition have values.
struct Extent {
  int axis = 0;
  std::size_t indices = 0;  // its free subscripts
  // It grows with each repeat and free subscript. It is -1 for a constant.
  int depth = 0;
  bool may_be_absent = false;  // even in a row of its axis
  bool is_shifted = false;     // a subscript is worked out, as in a[i + 1]
};

Extent extent_of(const Shape& shape, const Rule& rule);

// A place such as a[n] or a[-1], whose subscript is out of range in every input; null if the rule
// is not seen to have one.
const Term* item_that_never_exists(const Shape& shape, const Rule& rule);

// Whether the rule needs names from different lines of one `either`, and so is always silent.
bool names_never_meet(const Shape& shape, const Rule& rule);

}  // namespace judge
