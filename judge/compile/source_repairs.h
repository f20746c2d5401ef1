#pragma once

// Changes that let an honest source be built and run in the box.

#include <optional>

#include "languages/build_plan.h"

namespace judge {

// In C and C++, with a tmpfile() that uses the scratch folder, if the source may call it.
Source with_own_tmpfile(Source source, const Language& language);

// With U+FFFD for each byte that is not UTF-8; nothing if it has none, or its compiler takes any.
std::optional<Source> as_valid_utf8(Source source, const Language& language);

}  // namespace judge
