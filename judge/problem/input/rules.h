#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "problem/input/shape.h"

namespace judge {

// It counts written comparisons and rules, not implied ones.
constexpr std::size_t most_rules = 1000;

// Parses rules, in the language that the manual's page on inputs describes. Throws an InputError
// that has the line and the column within `text`, and no file.
Rules parse_rules(const Shape& shape, std::string_view text);

// Binds the terms of a parsed rule to the shape, which makes it ready to check.
Rule bind_rule(const Shape& shape, Rule written);

// Returns an error message if there are more than `most_rules`, and otherwise "".
std::string excess_of(const Rules& rules);

// Returns the lines that the rules came from, each once.
std::vector<std::string> rule_lines(const Rules& rules);

}  // namespace judge
