#pragma once

#include <vector>

#include "base/files.h"

namespace judge {

// Returns the host paths that a box can read: the system's programs, libraries and headers, and
// `extra`. Missing paths are left out, links come with their targets, and no path lies in another.
std::vector<fs::path> readable_paths(const std::vector<fs::path>& extra);

// Whether runs execute as the user `nobody`. They do if the judge is root and may change users.
bool runs_as_nobody();

// Whether the user that runs execute as can reach `path` on the host and read it.
bool is_reachable_for_runs(const fs::path& path);

}  // namespace judge
