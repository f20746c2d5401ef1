#pragma once

#include <set>

#include "formats/icpc/import/groups.h"
#include "formats/import/draft.h"

namespace judge {

// Carries over the statement, the programs and the solutions of a package that has cases.
// Returns the files that it used.
std::set<fs::path> add_icpc_files(const Problem& package, const FlatGroups& groups, Draft& draft);

}  // namespace judge
