#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge {

// Returns what the first group of an RE2 pattern captures at each of its matches, as views into the
// text. An empty pattern matches nowhere, and the search ends at an empty capture.
std::vector<std::string_view> captures_of(const std::string& pattern, std::string_view text);

}  // namespace judge
