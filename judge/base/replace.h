#pragma once

#include <functional>

#include "base/files.h"

namespace judge {

// Works as replace_file() does, for content that is too large for memory. `write` sends the content
// to the descriptor that it is given.
void replace_file_by(const fs::path& path, const std::function<void(int)>& write);

}  // namespace judge
