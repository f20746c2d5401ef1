#pragma once

// Rules and counts as a printed statement sets them.

#include <optional>
#include <string>
#include <string_view>

namespace judge::exporter {

// LaTeX for mathematics mode. None if the text is not in the language of rules.
std::optional<std::string> mathematics_of(std::string_view rule);

}  // namespace judge::exporter
