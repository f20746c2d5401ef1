#pragma once

#include <string>
#include <vector>

#include "problem/problem.h"

namespace judge {

// An end of a `range` or a `length`, or a member of a `one_of`, that no case has.
struct UnreachedBound {
  std::string of;    // This names the value, such as "board[]" for the items of board.
  std::string rule;  // the constraint's key
  Value bound;
  std::optional<Value> nearest;  // This is the nearest value that a case has. A `one_of` has none.
};

std::vector<UnreachedBound> unreached_bounds(const Problem& problem,
                                             const std::vector<Case>& cases);

}  // namespace judge
