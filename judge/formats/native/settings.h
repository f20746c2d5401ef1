#pragma once

#include <optional>

#include "base/yaml/document.h"
#include "problem/problem.h"

namespace judge {

// Returns the folder's problem.yaml, which may also be spelled problem.yml or with capitals.
std::optional<fs::path> settings_file_in(const fs::path& folder);

// Reads the settings in a native problem.yaml. find_programs() reads the programs that it names.
void read_settings(const YamlNode& root, Problem& problem);

}  // namespace judge
