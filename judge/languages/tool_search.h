#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/files.h"

namespace judge {

// Returns every program of that name, in the order of PATH and then /usr/bin, with the shims of
// version managers resolved. A name with a slash is taken as a path.
std::vector<fs::path> programs_named(const std::string& name, const fs::path& cache);

// If the tool is the interpreter of a Python virtual environment, returns that environment's
// folder.
std::optional<fs::path> virtual_environment_of(const fs::path& tool);

}  // namespace judge
