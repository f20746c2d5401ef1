#pragma once

#include <vector>

#include "base/files.h"

namespace judge {

// The host paths that a box can read: the system's programs, libraries and headers, and `extra`.
// Those that do not exist are left out, links come with their targets, and none lies in another.
std::vector<fs::path> readable_paths(const std::vector<fs::path>& extra);

// Whether runs are made as the user nobody, which they are if the judge is root and can arrange it.
bool runs_as_nobody();

// Whether the user that runs are made as can get to `path` on the host and read it.
bool is_reachable_for_runs(const fs::path& path);

}  // namespace judge
