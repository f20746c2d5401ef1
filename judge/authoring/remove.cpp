#include "authoring/remove.h"

#include <algorithm>
#include <set>

#include "authoring/legality.h"
#include "authoring/recipes.h"

namespace judge {
namespace {

CaseRemoval removal_of(const Problem& problem, const std::vector<const Case*>& cases) {
  refuse_to_empty_a_subtask(problem, cases);
  CaseRemoval removal;
  std::vector<CaseChange> changes;
  std::set<const Case*> seen;
  for (const Case* test : cases) {
    if (!seen.insert(test).second) continue;
    removal.ids.push_back(test->id);
    changes.push_back({.test = test, .removes = true});
  }
  for (const Group& group : problem.groups) {
    const auto stays = [&](const Case& test) {
      return &problem.groups[test.group] == &group && !seen.contains(&test);
    };
    if (group.file.empty() || !group.points || std::ranges::any_of(problem.cases, stays)) continue;
    removal.warnings.push_back(
        {{group.file}, "has no case left, so its points no longer count; add a case to it"});
  }
  if (!changes.empty()) removal.shifts = change_cases(problem, changes);
  return removal;
}

// A validator that crashes, as on a typing mistake, refuses every input.
void refuse_to_empty_the_problem(const Problem& problem, const Legality& legality) {
  const auto& all = legality.by_case;
  const auto by_a_validator = std::ranges::find_if(
      all, [](const std::optional<Illegality>& each) { return each && each->is_from_validator; });
  if (all.size() < 2 || by_a_validator == all.end() ||
      !std::ranges::all_of(all, [](const auto& each) { return each.has_value(); })) {
    return;
  }
  throw InputError(std::vector<Diagnostic>{
      by_a_validator->value().fault,
      {{problem.folder.string()},
       "has no legal case, which suggests a broken validator, so nothing was "
       "removed; if they should all go, use --group"}});
}

}  // namespace

CaseRemoval remove_cases(const Problem& problem, const std::vector<std::string>& ids) {
  std::vector<const Case*> cases;
  cases.reserve(ids.size());
  for (const std::string& id : ids) cases.push_back(&problem.find_case(id));
  return removal_of(problem, cases);
}

CaseRemoval remove_illegal_cases(Problem& problem, const std::optional<std::string>& group,
                                 Builder& builder, const Settings& settings) {
  const std::string name = group ? group_meant_by(problem, *group) : "";
  std::vector<const Case*> cases;
  std::vector<Case*> of_recipes;
  for (Case& test : problem.cases) {
    if (group && !lies_in_group(test.id, name)) continue;
    cases.push_back(&test);
    if (test.recipe) of_recipes.push_back(&test);
  }
  std::vector<Diagnostic> faults;
  try {
    make_cases(problem, of_recipes, Cache::used, builder, settings);
  } catch (const UnansweredCase& error) {
    faults = error.diagnostics();
    std::erase_if(cases, [](const Case* test) { return test->recipe != nullptr; });
  }
  const Legality legality = check_legality(problem, cases, builder, settings);
  if (!group) refuse_to_empty_the_problem(problem, legality);
  std::vector<const Case*> illegal;
  std::vector<Diagnostic> reasons;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const std::optional<Illegality>& found = legality.by_case[i];
    if (!found) continue;
    if (cases[i]->recipe) {
      faults.push_back(found->fault);
    } else {
      illegal.push_back(cases[i]);
      reasons.push_back(found->fault);
    }
  }
  CaseRemoval removal = removal_of(problem, illegal);
  removal.reasons = std::move(reasons);
  removal.faults = std::move(faults);
  removal.warnings.insert(removal.warnings.end(), legality.skipped.begin(), legality.skipped.end());
  return removal;
}

}  // namespace judge
