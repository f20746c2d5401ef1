#pragma once

// Reads a line of constraints that is written in mathematics, such as "1 <= k <= nums.length".

#include <optional>
#include <string>

namespace judge {

// Returns the formula's rules, one on each line; they may fail to parse. The text is empty if the
// formula only says that a thing equals itself, as a definition does once its name is replaced.
// Returns nothing if the page could mean something other than the rule would.
std::optional<std::string> rules_of_formula(const std::string& formula);

}  // namespace judge
