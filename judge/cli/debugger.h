#pragma once

#include <optional>

#include "compile/program.h"

namespace judge {

// Runs the program under gdb, outside any box. Without `has_input` it reads the terminal. True if
// it ended well. Throws InputError if gdb cannot run its language, and MissingToolchain.
bool run_under_gdb(const Program& program, const RunSpec& spec, bool has_input);

}  // namespace judge
