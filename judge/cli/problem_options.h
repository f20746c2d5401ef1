#pragma once

// The options that change a problem for the length of one command.

#include <optional>
#include <vector>

#include "cli/command.h"
#include "problem/problem.h"

namespace judge {

struct ProblemOverrides {
  std::optional<fs::path> reference;
  std::optional<fs::path> generator;
  std::optional<fs::path> checker;
  std::optional<fs::path> interactor;
  std::optional<double> tolerance;
  bool ignores_case = false;
  std::optional<IoFiles> io;
  std::optional<fs::path> tests;  // the folder of samples, for a file that has no problem
};

Option with_rule_option(std::vector<std::string>& rules);

// These are --tolerance and --ignore-case.
std::vector<Option> comparing_options(ProblemOverrides& overrides);

Option io_option(ProblemOverrides& overrides);
Option tests_option(ProblemOverrides& overrides);
Option interactor_option(ProblemOverrides& overrides);

// These are --checker and --interactor.
std::vector<Option> jury_options(ProblemOverrides& overrides);

// The programs that the overrides name are built under `standard`, which is that of --std.
// Throws InputError if an override does not suit the problem.
void amend_problem(Problem& problem, const ProblemOverrides& overrides,
                   const std::string& standard);

}  // namespace judge
