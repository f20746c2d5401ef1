#pragma once

// A line of constraints that is written in mathematics, such as "1 <= k <= nums.length".

#include <optional>
#include <string>

namespace judge {

// The rules for it, one on each line, which need not parse. They are empty if it only says that a
// thing equals itself, as a definition does once its name is replaced. None if the page could mean
// something else by it than a rule does.
std::optional<std::string> rules_of_formula(const std::string& formula);

}  // namespace judge
