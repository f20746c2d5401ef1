#include "languages/plan.h"

#include <algorithm>
#include <array>

#include "languages/cpp/plan.h"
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

}  // namespace

BuildPlan plan_build(const Toolchain& toolchain, const Source& source, const BuildGoal& goal) {
  if (const Driver* driver = driver_of(toolchain)) return driver->plan(toolchain, source, goal);
  return {{plain_attempt(toolchain, source, goal)}};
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
