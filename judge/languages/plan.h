#pragma once

#include "languages/build_plan.h"

namespace judge {

// Asks the language's driver, if it has one.
BuildPlan plan_build(const Toolchain& toolchain, const Source& source, const BuildGoal& goal);

// Which folder here holds its skeleton, by its source's extension; empty if none does.
std::string_view folder_of(const Language& language);

// The values that a language's `driver` may have.
Words driver_names();

}  // namespace judge
