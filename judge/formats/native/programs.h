#pragma once

#include <string_view>

#include "base/yaml/document.h"
#include "problem/problem.h"

namespace judge {

// Finds the statement, the reference, the problem's own programs and its known solutions.
// `settings` is the root of problem.yaml.
void find_programs(const YamlNode& settings, Problem& problem);

// Returns the protocol of a program for which problem.yaml names none. `role` is a word such as
// "checker".
Protocol default_protocol(const Problem& problem, std::string_view role, const fs::path& source);

// Says so if the problem has a checker that no case would ever run.
std::optional<Diagnostic> unused_checker_of(const Problem& problem);

}  // namespace judge
