#pragma once

// Reads the problems that cph, the Competitive Programming Helper for VS Code, saves beside a
// source.

#include <optional>
#include <vector>

#include "formats/loose/samples.h"
#include "problem/problem.h"

namespace judge {

// Whether the file is a .prob file in a folder called .cph.
bool is_cph_file(const fs::path& path);

// Returns the saved problem that cph shows for the source or, in a folder that has moved, the only
// one that can be meant. Adds the source's other saved problems to `left_out`. Throws InputError.
std::optional<fs::path> cph_file_of(const fs::path& source, std::vector<LeftOut>& left_out);

// Adds the saved problem's samples, limits, file names and checker. Throws InputError.
void add_cph_problem(Problem& problem, const fs::path& file);

}  // namespace judge
