#include "authoring/legality.h"

#include <fmt/format.h>

#include "base/parallel.h"
#include "grade/validators.h"
#include "problem/input/form.h"

namespace judge {

Legality check_legality(const Problem& problem, const std::vector<const Case*>& cases,
                        Builder& builder, const Settings& settings) {
  Legality found;
  found.by_case.resize(cases.size());
  for_each_index(cases.size(), settings.jobs, [&](std::size_t i) {
    settings.progress("validating", i, cases.size());
    if (auto fault = inspect_input(problem, *cases[i]).fault)
      found.by_case[i] = Illegality{std::move(*fault)};
  });
  // A validator may take the rules for granted, so it sees only the inputs that keep them.
  std::vector<std::size_t> places;
  std::vector<Case> within_rules;
  for (std::size_t i = 0; i < cases.size() && !problem.validators.empty(); ++i) {
    if (found.by_case[i]) continue;
    places.push_back(i);
    within_rules.push_back(*cases[i]);
  }
  if (within_rules.empty()) return found;
  const Validators validators(problem, builder);
  found.skipped = validators.skipped();
  const std::vector<std::string> objections = validators.objections(within_rules, settings.jobs);
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (objections[i].empty()) continue;
    const Case& test = within_rules[i];
    const std::string message = fmt::format(
        "the validator refuses {}: {}", test.id.empty() ? "this input" : test.id, objections[i]);
    found.by_case[places[i]] =
        Illegality{.fault = {test.id.empty() ? Place() : problem.place_of(test), message},
                   .is_from_validator = true};
  }
  return found;
}

}  // namespace judge
