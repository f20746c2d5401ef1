#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace judge::exporter {

// Rewrites a valid RE2 pattern for Python's `re`. Returns nothing if `re` cannot express it.
std::optional<std::string> python_pattern(std::string_view pattern);

}  // namespace judge::exporter
