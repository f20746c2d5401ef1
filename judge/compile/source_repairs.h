#pragma once

// Changes that let an honest source be built and run in the box.

#include <optional>

#include "languages/build_plan.h"

namespace judge {

// If a source in C or C++ may call tmpfile(), adds a version of it that uses the scratch folder.
Source with_own_tmpfile(Source source, const Language& language);

// Replaces each byte that is not UTF-8 with U+FFFD. Returns nothing if there is no such byte, or
// for C and C++, whose compilers take any.
std::optional<Source> as_valid_utf8(Source source, const Language& language);

}  // namespace judge
