#pragma once

// Checks an input against its rules, exactly.

#include <optional>
#include <string>
#include <vector>

#include "problem/input/table.h"

namespace judge {

// A rule that an input breaks.
struct RuleViolation {
  std::string message;  // "test 2 breaks tree(n, u, v): the edge 3 1 closes a cycle"
  int column = -1;      // The column and row of the cell most at fault, if there is one.
  std::size_t row = 0;
};

std::optional<RuleViolation> first_rule_violation(const Table& table, const Rules& rules);

// Returns the subscripts that lead to a row of `axis` from the axis `outer` above it.
std::vector<std::size_t> subscripts_of(const Table& table, int axis, std::size_t row,
                                       int outer = 0);

}  // namespace judge
