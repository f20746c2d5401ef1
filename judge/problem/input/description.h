#pragma once

// Describes a problem's layout and rules in words, for its statement.

#include <string>
#include <string_view>
#include <vector>

#include "problem/problem.h"

namespace judge {

// Returns "" if there is no layout, or if it is the interactor's, which solvers never see.
std::string shown_layout(const Problem& problem);

// Returns the rules as they are written. `form` may be null.
std::vector<std::string> rule_lines_of(const std::shared_ptr<const InputForm>& form);

// Returns Markdown to follow the statement: an Input section, unless it has one, and the
// constraints.
std::string input_sections(const Problem& problem, std::string_view statement);

}  // namespace judge
