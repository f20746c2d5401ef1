#pragma once

#include <vector>

#include "search/draw/space.h"

namespace judge {

// Finds the slots whose values the atoms put in order. One atom may do so, as `x[i] + d <= x[i +
// 1]` does, or two may, as `l < r` and `r[i] < l[i + 1]` do.
std::vector<Spacing> spacings_in(const Space& space);

}  // namespace judge
