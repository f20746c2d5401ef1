#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/blob.h"
#include "grade/compare/compare.h"
#include "grade/compare/ordered.h"

namespace judge {

// Reads both texts again, to put a mismatch into words.
Difference explain(const Blob& expected, const Blob& got, Mismatch mismatch);

// Returns the bytes within `reach` of `at`, widened to whole characters, with "..." for what is
// left out.
std::string text_around(std::string_view text, std::size_t at, std::size_t reach);

}  // namespace judge
