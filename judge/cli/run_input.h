#pragma once

// The arguments of `run`, and the input that they choose.

#include <optional>

#include "cli/workbench.h"
#include "problem/problem.h"

namespace judge {

struct RunArguments : JudgingArguments {
  std::optional<std::string> input_file;
  std::optional<std::string> input;
  std::optional<std::string> case_id;
  bool gdb = false;
  bool watch = false;
};

// Returns what the solution is given: a case, an option's value or all of stdin. There is none if
// the run is to read stdin as it comes.
std::optional<Case> case_to_run(const RunArguments& arguments, const Problem& problem);

}  // namespace judge
