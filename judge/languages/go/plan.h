#pragma once

#include "languages/build_plan.h"

namespace judge {

BuildPlan plan_go(const Toolchain& toolchain, const Source& source, const BuildGoal& goal);

}  // namespace judge
