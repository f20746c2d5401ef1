#pragma once

#include "search/draw/style.h"

namespace judge {

// Gives each slot a style and a seed of its own, which restyled() can then change one at a time.
Style with_slot_styles(const Space& space, Style style, Random& random);

// Returns a style in which each slot is least, greatest or random, and all may share a factor.
Style corner_style(const Space& space, Random& random);

// Changes one aspect of a style that has slot styles: the values of one slot, one size, the shape
// of the graph, and so on. The rest of the input is drawn as it was, where the rules allow.
Style restyled(const Space& space, Style style, Random& random);

}  // namespace judge
