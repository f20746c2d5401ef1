#pragma once

// Finds out whether a problem already has an input, cheaply even among very many cases.

#include <cstddef>
#include <string>
#include <unordered_map>
#include <vector>

#include "problem/problem.h"

namespace judge {

// This maps an input's identity to the id of the first case that has it.
using IdsByInput = std::unordered_map<std::string, std::string>;

// Whether one input has the same right answers in both cases. A package may give the solution or
// the checker other arguments or files in each.
bool asks_the_same(const Problem& problem, const Case& one, const Case& other);

// Returns the cases that would make one of these inputs a duplicate in `group`, whose blank_case()
// is `blank`. The group's own cases are preferred. Only the beginnings of the inputs are compared,
// so the result may hold other cases too.
IdsByInput cases_like(const Problem& problem, const std::vector<Data>& inputs,
                      const std::string& group, const Case& blank);

// Returns a number that changes when a case is added or removed, or the problem's YAML is edited.
// It reads only names, sizes and dates.
std::size_t stamp_of_cases(const fs::path& problem_folder);

}  // namespace judge
