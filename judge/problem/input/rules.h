#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "problem/input/shape.h"

namespace judge {

constexpr std::size_t most_rules = 1000;  // comparisons and rules, as they are written

// Reads a rule from each line; docs/setting/inputs.md has the language. Throws InputError with
// the line and the column within `text`, and with no file.
Rules parse_rules(const Shape& shape, std::string_view text);

// A rule whose terms are still as the parser leaves them, made ready to check.
Rule bind_rule(const Shape& shape, Rule written);

// What is wrong if there are more than `most_rules`; otherwise empty.
std::string excess_of(const Rules& rules);

// The lines that the rules came from, each once.
std::vector<std::string> rule_lines(const Rules& rules);

}  // namespace judge
