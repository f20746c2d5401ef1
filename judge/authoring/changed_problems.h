#pragma once

// Picks the problems that `verify --changed` has to verify. It builds and runs nothing.

#include <string>
#include <vector>

#include "languages/catalog.h"

namespace judge {

// Leaves out each problem for which no file that it or its programs reach differs from git's
// `revision`. A reached file that git does not track counts as changed. Throws InputError if git
// cannot tell.
std::vector<fs::path> changed_problems(std::vector<fs::path> folders, const std::string& revision,
                                       const Catalog& languages,
                                       const std::vector<fs::path>& include_folders);

}  // namespace judge
