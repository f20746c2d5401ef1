#pragma once

#include "languages/build_plan.h"

namespace judge {

BuildPlan plan_octave(const Toolchain& toolchain, const Source& source, const BuildGoal& goal);

}  // namespace judge
