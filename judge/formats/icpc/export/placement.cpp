#include "formats/icpc/export/placement.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "formats/icpc/export/cases.h"
#include "formats/icpc/export/groups.h"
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

// The format has no word for too much output, and calls too much memory a crash.
std::string_view format_code(Verdict verdict) {
  if (verdict == Verdict::runtime_error || verdict == Verdict::memory_limit) return "RTE";
  return verdict_code(verdict);
}

// A rule of ours is about a group's first failure. The format can say that all of its cases pass,
// or that one of them fails in a certain way. The result is empty if neither is what was meant, or
// if it does not hold for the cases that the package has in that group.
std::string rule_for_group(const Package& package, const Expectation& expectation,
                           const Grade& grade) {
  const std::size_t group = package.problem.index_of_group(expectation.part);
  const std::vector<CaseList> secret = secret_cases(package.problem);
  if (group == secret.size() || secret[group].empty()) return "";
  std::set<std::string_view> ids;
  for (const Case* test : secret[group]) ids.insert(test->id);
  std::set<std::string_view> earned;
  for (const CaseResult& result : grade.cases) {
    if (ids.contains(result.id)) earned.insert(format_code(result.verdict));
  }
  std::set<std::string_view> wanted;
  for (const Verdict verdict : expectation.required) wanted.insert(format_code(verdict));
  const bool may_pass = wanted.contains("AC");
  const bool holds = may_pass ? std::ranges::includes(wanted, earned)
                              : std::ranges::find_first_of(wanted, earned) != wanted.end();
  if (!holds || wanted.contains("OLE")) return "";
  return fmt::format("  {}: {{{}: [{}]}}\n",
                     group_folder(package, group).lexically_relative("data").native(),
                     may_pass ? "permitted" : "required", fmt::join(wanted, ", "));
}

}  // namespace

std::string rules_for_submission(Package& package, const Validation& validation,
                                 const KnownSolution& solution, Grade grade, bool is_partial) {
  const Problem& problem = package.problem;
  if (package.is_legacy()) {
    if (solution.expectations.size() > 1) {
      package.leave_out(solution.path,
                        "what `expect` says of it, which only --format 2025-09 can state");
    }
    return "";
  }
  if (validation.takes_rules) apply_share_rules(problem, grade);
  // The 2025-09 format has no folder that means a partial score.
  std::string rules = is_partial ? fmt::format("  score: {}\n", grade.score) : "";
  std::map<std::string, std::string> groups;  // YAML takes each key only once.
  for (std::size_t i = 1; i < solution.expectations.size(); ++i) {
    const Expectation& expectation = solution.expectations[i];
    if (expectation.score && problem.has_points()) {
      const auto [least, most] = *expectation.score;
      rules = least == most ? fmt::format("  score: {}\n", least)
                            : fmt::format("  score: [{}, {}]\n", least, most);
    } else if (const std::string rule = rule_for_group(package, expectation, grade);
               rule.empty() || groups.try_emplace(expectation.part, rule).first->second != rule) {
      package.leave_out(solution.path,
                        fmt::format("what `expect` says of {}, which the format cannot state",
                                    expectation.score ? "its score" : "it in " + expectation.part));
    }
  }
  for (const auto& [name, rule] : groups) rules += rule;
  return rules;
}

std::string folder_for(const Package& package, const Validation& validation, Grade grade) {
  const Problem& problem = package.problem;
  if (validation.takes_rules) apply_share_rules(problem, grade);
  const bool is_full = grade.score >= grade.max_score;
  if (!is_full && problem.has_points() &&
      (grade.score > 0 || (package.is_legacy() && passes_a_secret_group(problem, grade)))) {
    return std::string(partial_folder);
  }
  if (is_full && grade.verdict != Verdict::accepted) {
    throw NotPortable("it fails with a full score, for which the format has no folder");
  }
  if (!is_full && grade.verdict == Verdict::accepted) {
    throw NotPortable("it is accepted with no score, for which the format has no folder");
  }
  std::string folder = folder_for_verdicts({grade.verdict}, package.version);
  const auto expectation = expectation_of_folder(folder, package.version);
  // Contest systems disagree on the verdict for too much output.
  if (!expectation || grade.verdict == Verdict::output_limit) {
    throw NotPortable(fmt::format("the format has no folder for {}", verdict_code(grade.verdict)));
  }
  const auto fault = unmet_expectation(problem, {.expectations = {*expectation}}, grade);
  if (!fault) return folder;
  if (!package.is_legacy()) return "rejected";
  throw NotPortable(fmt::format("the format's {} asks more of it: {}", folder, *fault));
}

}  // namespace judge::exporter
