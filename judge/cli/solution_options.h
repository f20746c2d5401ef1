#pragma once

// The options that say how a solution is built.

#include <vector>

#include "cli/command.h"
#include "grade/grade.h"

namespace judge {

// -D, -U and --std.
std::vector<Option> compiler_options();

Option language_option();
Option calling_option();
Option entry_option();
Option include_option();
std::vector<fs::path> include_folders_in(const Arguments& arguments);

// All of those.
std::vector<Option> building_options();

// The last operand, with the building options and --debug.
Submission submission_in(const Arguments& arguments);

// As the user gave those that the command has, for a command that we suggest: " -D LOCAL".
std::string repeated_solution_options(const Arguments& arguments);

}  // namespace judge
