#include "grade/compare/override.h"

#include <memory>

namespace judge {

const Comparison& comparison_for(const Problem& problem, const Case& test) {
  const std::optional<Comparison>& own = problem.settings_of(test).comparison;
  return own ? *own : problem.comparison;
}

void override_comparison(Problem& problem, std::optional<double> tolerance, bool ignores_case) {
  const auto amend = [&](Comparison& comparison) {
    comparison.ignore_case = comparison.ignore_case || ignores_case;
    if (tolerance) comparison.absolute_tolerance = comparison.relative_tolerance = *tolerance;
  };
  const auto amend_settings = [&](std::shared_ptr<const CaseSettings>& settings) {
    if (!settings || !settings->comparison) return;
    CaseSettings changed = *settings;
    if (changed.comparison) amend(*changed.comparison);
    settings = std::make_shared<const CaseSettings>(std::move(changed));
  };
  amend(problem.comparison);
  const std::shared_ptr<const CaseSettings> usual = problem.usual_settings;
  amend_settings(problem.usual_settings);
  for (Case& test : problem.cases) {
    if (test.settings && test.settings == usual) {
      test.settings = problem.usual_settings;
    } else {
      amend_settings(test.settings);
    }
  }
}

}  // namespace judge
