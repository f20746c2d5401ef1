#pragma once

// Works out from the layout alone where the names in a rule exist. That lets the parser refuse a
// rule that could never apply, and so would check nothing.

#include <cstddef>

#include "problem/input/shape.h"

namespace judge {

// Where the names of one condition have values.
struct Extent {
  int axis = 0;
  std::size_t indices = 0;  // the number of its free subscripts
  // The depth grows with each repeat and each free subscript. It is -1 for a constant.
  int depth = 0;
  bool may_be_absent = false;  // It may lack a value even in a row of its axis.
  bool is_shifted = false;     // It has a computed subscript, as in a[i + 1].
};

Extent extent_of(const Shape& shape, const Rule& rule);

// Returns a place such as a[n] or a[-1], whose subscript is out of range in every input. Returns
// null if none is found.
const Term* item_that_never_exists(const Shape& shape, const Rule& rule);

// Whether the rule needs names from different lines of one `either`, and so never applies.
bool names_never_meet(const Shape& shape, const Rule& rule);

}  // namespace judge
