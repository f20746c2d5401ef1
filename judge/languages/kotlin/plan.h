// Builds a Kotlin program. There is no driver that calls a Kotlin function.
#pragma once

#include "languages/build_plan.h"

namespace judge {

BuildPlan plan_kotlin(const Toolchain& toolchain, const Source& source, const BuildGoal& goal);

}  // namespace judge
