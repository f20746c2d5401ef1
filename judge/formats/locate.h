#pragma once

// Finds problems' folders from what the user typed, or from where the user is.

#include <optional>
#include <string>
#include <vector>

#include "base/error.h"
#include "formats/format.h"

namespace judge {

// Returns the problem's folder. `name` is a path, or a name in the nearest problems/ folder or else
// among the installed problems. An empty name means the problem that the user is in. Throws an
// InputError that suggests the nearest name.
fs::path locate_problem(const std::string& name);

// Returns the problem folder that the user is in, if there is one.
std::optional<fs::path> enclosing_problem();

// Returns the problems/ folder in the current folder, or else in the nearest one above.
std::optional<fs::path> nearest_problems_folder();

// Returns `path` if it is a problem, and otherwise the problems below it, in natural order. One
// that has lost its problem.yaml is among them, so that it fails to load and is not passed over.
std::vector<fs::path> problems_under(const fs::path& path);

// Returns a warning for each problem that the contest's problems.yaml lists and that is not there,
// and for each broken link that may have led to a problem.
std::vector<Diagnostic> problems_missing_from(const fs::path& contest);

// Returns every problem that locate_problem() can find by name.
std::vector<fs::path> known_problems();

}  // namespace judge
