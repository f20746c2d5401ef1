#pragma once

#include <cstddef>
#include <vector>

#include "base/random.h"

namespace judge {

// A colour below `colours` for each cell of a grid, row by row; a list is a grid of one row.
// Uniform noise seldom passes a validator or holds anything of interest, so most grids are
// something else: nearly bare, in runs, periodic, crossed by lines, mirrored, or settled at the
// bottom. Colour 0 is the background.
std::vector<std::size_t> paint_mixture(std::size_t rows, std::size_t columns, std::size_t colours,
                                       Random& random);

}  // namespace judge
