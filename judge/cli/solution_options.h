#pragma once

// The options that say how a solution is built. Each writes to a field of a Submission.

#include <vector>

#include "cli/command.h"
#include "grade/grade.h"

namespace judge {

// These are -D, -U and --std.
std::vector<Option> compiler_options(Submission& solution);

Option language_option(Submission& solution);
Option calling_option(Submission& solution);
Option entry_option(Submission& solution);
Option include_option(Submission& solution);

// These are all of the options above.
std::vector<Option> building_options(Submission& solution);

Option debug_option(Submission& solution);

}  // namespace judge
