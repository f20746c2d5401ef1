#pragma once

#include "languages/build_plan.h"

namespace judge {

// Tries the source as CommonJS, and then as an ES module.
BuildPlan plan_javascript(const Toolchain& toolchain, const Source& source, const BuildGoal& goal);

// Translates the source, and goes on as for JavaScript.
BuildPlan plan_typescript(const Toolchain& toolchain, const Source& source, const BuildGoal& goal);

}  // namespace judge
