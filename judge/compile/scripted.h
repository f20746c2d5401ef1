#pragma once

#include "compile/source_reader.h"

// A folder that is built by its own `build` script and started by its `run`.
namespace judge {

bool has_scripts(const fs::path& path);

// The C++ toolchain, with the shell and the system's other programs in reach.
Toolchain scripting_toolchain(Toolchain cpp);

BuildPlan scripted_plan(const fs::path& folder, const SourceAccess& access);

}  // namespace judge
