#pragma once

// An ICPC package may have a program that is a folder with its own `build` and `run` scripts.

#include "compile/source_reader.h"

namespace judge {

// Whether the path is such a folder.
bool has_scripts(const fs::path& path);

// Returns the C++ toolchain, with the shell and the system's other programs in reach.
Toolchain scripting_toolchain(Toolchain cpp);

BuildPlan scripted_plan(const fs::path& folder, const SourceAccess& access);

}  // namespace judge
