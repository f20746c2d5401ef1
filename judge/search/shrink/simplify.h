#pragma once

#include <functional>
#include <string>
#include <vector>

#include "search/draw/space.h"

namespace judge {

// Both functions list the ways to make an input simpler, the biggest steps first. Each way returns
// a changed copy, which may be illegal. The copy is shorter, or as long with simpler items, so
// repeated steps come to an end. The ways refer to the input, which must outlive them.

// Drops tests, items, rows, columns and vertices with all that goes with them, and moves values
// towards the simplest that the rules allow.
std::vector<std::function<Table()>> simplifications(const Space& space, const Table& table);

// Drops lines, words, characters and columns, and lowers an earlier number that may count them. It
// also makes numbers and characters smaller.
std::vector<std::function<std::string()>> simplifications(const std::string& text);

}  // namespace judge
