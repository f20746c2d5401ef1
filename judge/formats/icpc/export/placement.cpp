#include "formats/icpc/export/placement.h"

#include <fmt/format.h>

#include <algorithm>

#include "formats/icpc/export/cases.h"
#include "grade/expectation.h"

namespace judge::exporter {
namespace {

// Gives each case the verdict that it would get in the package, where a case that is worth points
// is accepted only if it scores.
void apply_share_rules(const Problem& problem, Grade& grade) {
  for (CaseResult& result : grade.cases) {
    const Group& group = problem.groups[problem.index_of_group(grade.groups[result.group].name)];
    const ShareRule rule = share_rule_of(group);
    if (rule == ShareRule::whole && result.verdict == Verdict::accepted && result.share < 1) {
      result.verdict = Verdict::wrong_answer;
    }
    if (rule == ShareRule::share && result.share > 0) result.verdict = Verdict::accepted;
  }
  const auto failure = std::ranges::find_if(grade.cases, is_failure, &CaseResult::verdict);
  grade.verdict = failure == grade.cases.end() ? Verdict::accepted : failure->verdict;
}

// The legacy grader accepts a solution once any group under data/secret passes, if only for no
// points.
bool passes_a_secret_group(const Problem& problem, const Grade& grade) {
  std::set<std::string_view> passed;
  for (const CaseResult& result : grade.cases) {
    if (result.verdict == Verdict::accepted) passed.insert(result.id);
  }
  const auto groups = secret_cases(problem);
  const auto is_passed = [&](const Case* test) { return passed.contains(test->id); };
  const auto lets_others_score = [&](const std::string& name) {
    const auto group = std::ranges::find(grade.groups, name, &GroupResult::name);
    return group == grade.groups.end() || group->verdict == Verdict::accepted;
  };
  for (std::size_t i = 0; i < groups.size(); ++i) {
    if (!groups[i].empty() && std::ranges::all_of(groups[i], is_passed) &&
        std::ranges::all_of(problem.groups[i].required, lets_others_score)) {
      return true;
    }
  }
  return false;
}

}  // namespace

std::string folder_for(const Draft& draft, const Validation& validation, Grade grade) {
  const Problem& problem = draft.problem;
  if (validation.takes_rules) apply_share_rules(problem, grade);
  const bool is_full = grade.score >= grade.max_score;
  if (!is_full && problem.has_points() &&
      (grade.score > 0 || (draft.is_legacy() && passes_a_secret_group(problem, grade)))) {
    return std::string(partial_folder);
  }
  if (is_full && grade.verdict != Verdict::accepted) {
    throw NotPortable("it fails with a full score, for which the format has no folder");
  }
  if (!is_full && grade.verdict == Verdict::accepted) {
    throw NotPortable("it is accepted with no score, for which the format has no folder");
  }
  std::string folder = folder_for_verdicts({grade.verdict}, draft.version);
  const auto expectation = expectation_of_folder(folder, draft.version);
  // Contest systems disagree on the verdict for too much output.
  if (!expectation || grade.verdict == Verdict::output_limit) {
    throw NotPortable(fmt::format("the format has no folder for {}", verdict_code(grade.verdict)));
  }
  const auto fault = unmet_expectation(problem, {.expectations = {*expectation}}, grade);
  if (!fault) return folder;
  if (!draft.is_legacy()) return "rejected";
  throw NotPortable(fmt::format("the format's {} asks more of it: {}", folder, *fault));
}

}  // namespace judge::exporter
