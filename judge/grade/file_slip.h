#pragma once

#include <string>

#include "compile/program.h"
#include "problem/problem.h"

namespace judge {

// The remedy, if a failed run seems to have looked for a file that the problem does not give it;
// else empty. It is advice, and decides nothing.
std::string file_slip_in(const RunResult& run, const Program& program, const IoFiles& io);

}  // namespace judge
