#pragma once

// Turns a package's tree of groups into the one level of groups that a native problem has.

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "formats/import/draft.h"

namespace judge {

// What the cases and the output validator need to know of the groups that were made.
struct FlatGroups {
  std::vector<std::size_t> homes;      // For each group of the package, the native one that has it.
  std::vector<std::string> arguments;  // The output validator gets these in every group.
  std::optional<double> full_points;   // what the output validator gives a perfect answer
};

// Adds groups that have the package's maximum, and lists each rule of scoring that they lack.
FlatGroups add_icpc_groups(const Problem& package, Draft& draft);

}  // namespace judge
