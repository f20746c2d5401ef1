#pragma once

#include <string_view>

namespace judge {

// Whether the pattern matches the path or a folder above it. `*` stands for any part of one name,
// and `{a,b}` for either a or b.
bool matches_path(std::string_view pattern, std::string_view path);

}  // namespace judge
