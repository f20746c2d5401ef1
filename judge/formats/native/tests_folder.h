#pragma once

#include <string_view>

#include "problem/problem.h"

namespace judge {

// This group holds the pairs of .in and .out files that no YAML file names.
constexpr std::string_view pairs_group = "files";

bool is_case_file(const fs::path& path);

// Reads tests/ into the groups and cases of a problem whose settings have been read. Each file
// there that is not read as a case gets a warning.
void read_tests_folder(Problem& problem);

}  // namespace judge
