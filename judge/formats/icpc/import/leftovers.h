#pragma once

// Accounts for every file and every key of a package: what an import did not use, it lists.

#include <set>

#include "formats/import/draft.h"

namespace judge {

// `copied` has the files of the statement and the programs that were carried over.
void list_icpc_leftovers(const Problem& package, std::set<fs::path> copied, Draft& draft);

}  // namespace judge
