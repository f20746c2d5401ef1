#pragma once

#include <string_view>
#include <vector>

#include "problem/problem.h"

namespace judge {

// Reads a problem folder. Throws InputError with every fault found, up to a screenful. A problem
// with no cases loads; cases that break the constraints are kept, and listed in `violations`.
Problem load_problem(const fs::path& folder);

// The same for a writer, who holds lock_problem() and for whom load_problem() would wait forever.
Problem load_locked_problem(const fs::path& folder);

// The same without reading any case.
Problem load_problem_settings(const fs::path& folder);

}  // namespace judge
