#pragma once

#include "base/files.h"

namespace judge {

// Whether a folder holds far more than a toolchain, and so perhaps answers or private files. Such
// folders are a home, ~/.local, any folder directly in those two, /usr/share and the like, and all
// above them.
bool is_too_wide_to_show(const fs::path& path);

}  // namespace judge
