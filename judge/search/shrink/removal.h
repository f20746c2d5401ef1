#pragma once

// Removes items from an input and repairs what depends on them, so that the result has a good
// chance of being legal.

#include <optional>
#include <vector>

#include "search/draw/space.h"
#include "search/shrink/cuts.h"

namespace judge {

// A SizeCell is a size to lower: an array's length, or a number such as n that lengths follow.
struct SizeCell {
  int column = 0;
  std::optional<std::size_t> row;  // If it is unset, every row is lowered.
};

struct Removal {
  std::vector<SizeCell> sizes;
  Cut cut;
  // If true, indices past the cut move down with their items, and a removed vertex is merged into a
  // neighbour. Otherwise indices are only kept in range, and a vertex takes its edges with it.
  bool keeps_meaning = true;
};

// Takes the cut out of one test, with all that the rules tie to it. The result may be illegal, so
// the caller checks it.
Table after_removal(const Space& space, Table table, const Removal& removal);

}  // namespace judge
