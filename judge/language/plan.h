#pragma once

#include <optional>

#include "language/recipe.h"

namespace judge {

// Asks the language's driver, if it has one.
BuildPlan plan_build(const Toolchain& toolchain, const Source& source, const BuildGoal& goal);

// Builds, once for a toolchain, what makes its later builds faster: the {prebuilt} folder.
std::optional<Recipe> prebuilt_recipe(const Toolchain& toolchain);

}  // namespace judge
