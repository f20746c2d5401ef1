#pragma once

// An interpreter loads modules while it runs, so they decide a result as much as the source does.

#include <string>

#include "grade/memory/memory.h"

namespace judge {

// Returns the digest of every library file that a run in this language can load, or "" for a
// language whose build makes the whole program. The contents of a virtual environment are read only
// when `memory` shows that one of its files has been written since the last time.
std::string digest_of_installed_libraries(const Toolchain& toolchain, Memory& memory);

}  // namespace judge
