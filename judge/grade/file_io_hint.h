#pragma once

#include <string>

#include "compile/program.h"
#include "problem/problem.h"

namespace judge {

// Returns a hint if a failed run seems to have opened a file that the problem does not give it, as
// with freopen("input.txt"), and otherwise "". The hint decides nothing.
std::string file_io_hint_for(const RunResult& run, const Program& program, const IoFiles& io);

}  // namespace judge
