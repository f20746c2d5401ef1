#pragma once

#include <set>
#include <string_view>

#include "base/files.h"

namespace judge {

// Returns the folders that a source in `folder` could add to its search path as it runs. Sources
// spell them in many ways, so the list is generous: the source's own folder, those just above it
// and the current one, each alone and followed by any one or two of the source's string literals.
// The interpreter still makes the choice.
std::set<fs::path> possible_import_folders(std::string_view text, const fs::path& folder);

}  // namespace judge
