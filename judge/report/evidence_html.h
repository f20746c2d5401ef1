#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "problem/results.h"

namespace judge {

// Renders labelled values side by side. A board is drawn as a grid.
std::string fields_html(const std::vector<Field>& fields);

// Renders a <details> element with all that was kept of a failed case. It highlights where the two
// answers differ.
std::string failure_html(const CaseResult& result, std::string_view id, bool open);

}  // namespace judge
