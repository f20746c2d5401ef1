#pragma once

// The options that change a problem for one command.

#include <vector>

#include "cli/command.h"
#include "problem/problem.h"

namespace judge {

Option with_rule_option();

// --tolerance and --ignore-case.
std::vector<Option> comparing_options();

Option io_option();
Option tests_option();
Option interactor_option();
// --checker and --interactor.
std::vector<Option> jury_options();

// Changes the problem as the comparing options, --io, and those that name its programs say.
void amend_problem(Problem& problem, const Arguments& arguments);

}  // namespace judge
