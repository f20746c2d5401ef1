#include "languages/kotlin/plan.h"

#include <chrono>
#include <utility>

#include "languages/driver_files.h"

namespace judge {

BuildPlan plan_kotlin(const Toolchain& toolchain, const Source& source, const BuildGoal& goal) {
  Recipe recipe = plain_recipe(toolchain, source, goal);
  recipe.files.insert(recipe.files.begin(), resource_file("kotlin/judge_build.sh"));
  recipe.compile.insert(recipe.compile.begin(),
                        {"/bin/sh", "judge_build.sh", toolchain.language.source});
  recipe.time_limit = std::chrono::minutes(1);
  return {{std::move(recipe)}};
}

}  // namespace judge
