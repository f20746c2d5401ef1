#pragma once

#include "language/recipe.h"

namespace judge {

BuildPlan plan_java(const Toolchain& toolchain, const Source& source, const BuildGoal& goal);

// Archives the classes that javac and most solutions load, so that each JVM starts sooner.
Recipe java_class_archives(const Toolchain& toolchain);

}  // namespace judge
