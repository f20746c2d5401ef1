#pragma once

#include <cstdint>
#include <vector>

#include "search/draw/style.h"

namespace judge {

// The ranks that give a TreeNode or a Node the style's figure; see problem/input/shape.h.
std::vector<std::int64_t> styled_ranks(const Style& style, std::size_t nodes, Random& random);

}  // namespace judge
