#pragma once

#include "languages/build_plan.h"

namespace judge {

BuildPlan plan_python(const Toolchain& toolchain, const Source& source, const BuildGoal& goal);

}  // namespace judge
