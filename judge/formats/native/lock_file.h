#pragma once

// Reads and writes tests.lock, which has the digests of the cases that recipes make. It shows when
// a generator or the reference starts to make a case differently.

#include <map>
#include <string>
#include <string_view>

#include "base/files.h"
#include "problem/case_recipe.h"

namespace judge {

constexpr std::string_view lock_file_name = "tests.lock";

using DigestsById = std::map<std::string, Digests>;

// Returns an empty map if the problem has no lock. Throws InputError.
DigestsById read_lock_file(const fs::path& problem_folder);

std::string lock_file_text(const DigestsById& digests);

}  // namespace judge
