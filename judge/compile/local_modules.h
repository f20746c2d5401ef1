#pragma once

#include "compile/reach.h"

namespace judge {

// Lays the permitted modules that a source could import beside it, under their own names, and
// leaves the importing to its toolchain. `entry` is where the source lies.
//
// A permitted folder can be as large as a home, so not all of it is copied. A module can be
// imported only if an import in a file that is already there has its name. So those modules are
// taken, again and again until no more are found. If a file works out a module's name as it runs,
// all are taken.
void add_local_modules(Source& source, const fs::path& entry, const Language& language,
                       Reach& reach);

}  // namespace judge
