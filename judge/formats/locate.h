#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/format.h"

namespace judge {

// The folder that the user means: a path, or a name in the nearest problems/ folder and then
// among the installed problems. With an empty name, the problem folder that the user is in.
// Throws InputError that suggests the nearest name.
fs::path locate_problem(const std::string& name);

// The problem folder that the user is in.
std::optional<fs::path> enclosing_problem();

// The problems/ folder in the current one, or else in the nearest one above.
std::optional<fs::path> nearest_problems_folder();

// `path` if it is a problem; otherwise the problems below it, in natural order. One that has lost
// its problem.yaml is among them, so that it fails to load and is not passed over.
std::vector<fs::path> problems_under(const fs::path& path);

// Every problem that locate_problem() finds by name.
std::vector<fs::path> known_problems();

}  // namespace judge
