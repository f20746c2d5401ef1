#pragma once

#include <cstdint>
#include <vector>

#include "search/draw/style.h"

namespace judge {

// Returns the ranks that give a TreeNode or a Node the style's graph shape. problem/input/shape.h
// explains ranks.
std::vector<std::int64_t> styled_ranks(const Style& style, std::size_t nodes, Random& random);

}  // namespace judge
