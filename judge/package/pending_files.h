#pragma once

// A case's data files must be in place before the YAML that names them. Meanwhile a hidden list
// marks them as pending, so that a reader passes over them, and so that the next writer can clear
// them away if this one is killed.

#include <string>
#include <vector>

#include "base/files.h"

namespace judge {

inline fs::path pending_list_in(const fs::path& tests) { return tests / ".judge-pending"; }

std::vector<fs::path> pending_files_in(const fs::path& tests);

}  // namespace judge
