#include "languages/plan.h"

#include <algorithm>
#include <array>

#include "languages/cpp/plan.h"
#include "languages/driver_files.h"
#include "languages/go/plan.h"
#include "languages/java/plan.h"
#include "languages/javascript/plan.h"
#include "languages/kotlin/plan.h"
#include "languages/octave/plan.h"
#include "languages/python/plan.h"
#include "languages/rust/plan.h"

namespace judge {
namespace {

// A language's folder. One that has a plan is also a value of the key `driver`.
struct Driver {
  std::string_view name;
  std::string_view extension;
  BuildPlan (*plan)(const Toolchain&, const Source&, const BuildGoal&) = nullptr;
};

constexpr std::array drivers{
    Driver{"c", ".c"},
    Driver{"cpp", ".cpp", plan_cpp},
    Driver{"go", ".go", plan_go},
    Driver{"java", ".java", plan_java},
    Driver{"javascript", ".js", plan_javascript},
    Driver{"kotlin", ".kt", plan_kotlin},
    Driver{"octave", ".m", plan_octave},
    Driver{"python", ".py", plan_python},
    Driver{"rust", ".rs", plan_rust},
    Driver{"typescript", ".ts", plan_typescript},
};

const Driver* driver_of(const Toolchain& toolchain) {
  const auto* const found = std::ranges::find(drivers, toolchain.language.driver, &Driver::name);
  return found == drivers.end() ? nullptr : found;
}

void add_counting(BuildPlan& plan, const Toolchain& toolchain, Counting counting) {
  // An optimiser merges lines, and gcov would then not know that one of them never ran.
  Words flags{"-O0", "--coverage", "-fprofile-update=single"};
  if (counting == Counting::branches) {
    // The counters are compiled apart, since they must not count themselves.
    plan.prerequisite = {
        .files = {{"judge_trace.c", resource_file("cpp/judge_trace.c.in").content}},
        .compile = {toolchain.tool, "-O2", "-c", "judge_trace.c"}};
    flags = toolchain.language.trace_flags;
    flags.emplace_back("{prerequisite}/judge_trace.o");
  }
  for (BuildAttempt& attempt : plan.attempts) {
    attempt.compile.insert(attempt.compile.end(), flags.begin(), flags.end());
    // With a precompiled header, the counts could depend on what the cache holds.
    attempt.shortcuts = nullptr;
  }
}

}  // namespace

BuildPlan plan_build(const Toolchain& toolchain, const Source& source, const BuildGoal& goal) {
  const Driver* driver = driver_of(toolchain);
  BuildPlan plan = driver != nullptr ? driver->plan(toolchain, source, goal)
                                     : BuildPlan{{plain_attempt(toolchain, source, goal)}};
  if (goal.counting != Counting::nothing) add_counting(plan, toolchain, goal.counting);
  return plan;
}

std::string_view folder_of(const Language& language) {
  const auto* const found =
      std::ranges::find(drivers, extension_of(language.source), &Driver::extension);
  return found == drivers.end() ? "" : found->name;
}

Words driver_names() {
  Words names{"none"};
  for (const Driver& driver : drivers) {
    if (driver.plan != nullptr) names.emplace_back(driver.name);
  }
  return names;
}

}  // namespace judge
