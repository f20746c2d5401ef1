#pragma once

// The problems that cph, the Competitive Programming Helper for VS Code, saves beside a source.

#include <optional>
#include <vector>

#include "formats/loose/samples.h"
#include "problem/problem.h"

namespace judge {

// The saved problem that cph shows for the source or, in a folder that has moved, the only one that
// can be meant. Adds the source's other saved problems to `left_out`. Throws InputError.
std::optional<fs::path> cph_file_of(const fs::path& source, std::vector<LeftOut>& left_out);

// Adds its samples, limits, files and checker. Throws InputError.
void add_cph_problem(Problem& problem, const fs::path& file);

}  // namespace judge
