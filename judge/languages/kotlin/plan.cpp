#include "languages/kotlin/plan.h"

#include <chrono>
#include <utility>

#include "languages/driver_files.h"

namespace judge {

BuildPlan plan_kotlin(const Toolchain& toolchain, const Source& source, const BuildGoal& goal) {
  BuildAttempt attempt = plain_attempt(toolchain, source, goal);
  attempt.files.insert(attempt.files.begin(), resource_file("kotlin/judge_build.sh"));
  attempt.compile.insert(attempt.compile.begin(),
                         {"/bin/sh", "judge_build.sh", toolchain.language.source});
  attempt.time_limit = std::chrono::minutes(1);
  return {{std::move(attempt)}};
}

}  // namespace judge
