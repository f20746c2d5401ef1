#pragma once

#include "languages/build_plan.h"

namespace judge {

BuildPlan plan_rust(const Toolchain& toolchain, const Source& source, const BuildGoal& goal);

}  // namespace judge
