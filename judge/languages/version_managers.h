#pragma once

#include "base/files.h"

namespace judge {

// If `program` is a shim of pyenv or rustup, returns the program that it would run from the current
// folder. Otherwise returns `program` itself. The result is empty if the shim passes on to the rest
// of PATH, or belongs to another manager. The answer is kept in `cache`, if there is one, until a
// setting changes.
fs::path program_behind(const fs::path& program, const fs::path& cache);

}  // namespace judge
