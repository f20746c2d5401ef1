#pragma once

#include "formats/icpc/metadata.h"

namespace judge::icpc {

// Finds the validators, the checker or interactor, and the folders under include/.
void find_package_programs(PackageFiles& files, const Metadata& metadata, Problem& problem);

// Lists the programs in a folder; each is a file or a folder. Warns of binaries left among them.
std::vector<fs::path> programs_in(PackageFiles& files, const fs::path& folder);

// Returns the reason why the program cannot be run if it is in Python 2, and otherwise "".
std::string python_2_obstacle(PackageFiles& files, const fs::path& program);

// Returns the judge's name for one of the format's language codes.
std::string language_id(std::string_view code);

}  // namespace judge::icpc
