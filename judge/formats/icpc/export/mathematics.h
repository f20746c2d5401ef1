#pragma once

// Typesets a problem's rules for a printed statement.

#include <optional>
#include <string>
#include <string_view>

namespace judge::exporter {

// Returns the rule as LaTeX for mathematics mode, or nothing if the text is not a rule.
std::optional<std::string> mathematics_of(std::string_view rule);

}  // namespace judge::exporter
