#pragma once

#include <functional>

#include "base/files.h"

namespace judge {

// replace_file() for content that is too large to hold, which `write` sends to a descriptor.
void replace_file_by(const fs::path& path, const std::function<void(int)>& write);

}  // namespace judge
