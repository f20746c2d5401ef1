#pragma once

#include "compile/reach.h"

namespace judge {

// Adds to a source in C or C++ every permitted header that it could include, whatever its #if
// lines decide. Each gets a flat name, and the #include lines are changed to match. So the compiler
// needs no folder of the user's, and a header that is reached by two paths stays one file.
// `folder` is where the entry lies.
void add_local_headers(Source& source, const fs::path& folder, const Language& language,
                       Reach& reach);

}  // namespace judge
