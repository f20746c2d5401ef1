#include "grade/known_grade.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "grade/expectation.h"
#include "grade/memory/run_log.h"
#include "problem/path_pattern.h"

namespace judge {
namespace {

std::optional<std::string> broken_lower_margin(const Problem& problem,
                                               const KnownSolution& solution, const Grade& grade) {
  if (!problem.terms.time_margins) return std::nullopt;
  const double factor = problem.terms.time_margins->below;
  for (const CaseResult& result : grade.cases) {
    if (result.cpu_time * factor <= grade.limits.time || result.verdict == Verdict::time_limit ||
        !is_timed_on(solution, result.id)) {
      continue;
    }
    return fmt::format(
        "takes {} on {}, and the time limit of {} must be at least {:g} times that; raise it, or "
        "lower limits.time_multipliers.ac_to_time_limit",
        format_duration(result.cpu_time), result.id, format_duration(grade.limits.time), factor);
  }
  return std::nullopt;
}

struct KnownGrader {
  const Jury& jury;
  const KnownSolution& solution;
  const Schedule& schedule;
  bool is_strict;
  const Problem& problem = jury.problem();

  // Grades briefly first, and in full only if that leaves the outcome open. The log makes the
  // second grading pay only for the cases that the first skipped.
  Grade until_settled(const Candidate& candidate) const {
    Schedule brief = schedule;
    brief.ends_at_timeout = !schedule.run_all && !problem.has_points();
    Grade grade = grade_candidate(jury, candidate, brief);
    if (is_settled(problem, solution, grade, is_strict)) return grade;
    Schedule whole = schedule;
    whole.run_all = true;
    return grade_candidate(jury, candidate, whole);
  }

  // A legacy package's rule may also be met with more time or with less memory.
  Grade under_any_limits_allowed(const Candidate& candidate) const {
    Grade grade = until_settled(candidate);
    if (!unmet_expectation(problem, solution, grade)) return grade;
    const Expectation& rule = solution.expectations.front();
    Candidate again = candidate;
    Limits& limits = again.heading.limits;
    if (std::ranges::count(grade.cases, Verdict::time_limit, &CaseResult::verdict) > 0 &&
        rule.extra_time > 1) {
      limits.time = std::chrono::duration_cast<Duration>(limits.time * rule.extra_time);
    }
    if (rule.less_memory) limits.memory = std::min(limits.memory, *rule.less_memory);
    if (limits == grade.limits) return grade;
    Grade second = until_settled(again);
    return unmet_expectation(problem, solution, second) ? grade : second;
  }

  bool falls_short(const Candidate& candidate, const Grade& grade) const {
    if (unmet_expectation(problem, solution, grade) ||
        broken_lower_margin(problem, solution, grade))
      return true;
    return is_strict && (grade.limits != candidate.heading.limits ||
                         forgiven_surprise(problem, solution, grade));
  }
};

}  // namespace

bool must_be_accepted(const KnownSolution& solution) {
  const Expectation& first = solution.expectations.front();
  const std::vector accepted{Verdict::accepted};
  return first.required == accepted || first.permitted == accepted;
}

bool is_timed_on(const KnownSolution& solution, std::string_view case_id) {
  const auto holds_it = [&](const std::string& part) { return matches_path(part, case_id); };
  return solution.bounds_time_limit || std::ranges::any_of(solution.timed_parts, holds_it);
}

Grade grade_known(const Jury& jury, const KnownSolution& solution, const Candidate& candidate,
                  const Schedule& schedule, Memory& memory, bool is_strict) {
  RunLog log(memory, RunLog::Purpose::verdicts);
  Schedule logged = schedule;
  logged.log = &log;
  const KnownGrader grader{jury, solution, logged, is_strict};
  while (true) {
    Grade grade = grader.under_any_limits_allowed(candidate);
    // Where a solution should fail, even a case that it passed may be to blame.
    const bool passes_are_blameless = must_be_accepted(solution) && is_failure(grade.verdict);
    const auto may_be_to_blame = [&](const CaseResult& result) {
      return !passes_are_blameless || is_failure(result.verdict);
    };
    if (!grader.falls_short(candidate, grade) || !log.forget(may_be_to_blame)) return grade;
  }
}

std::optional<std::string> broken_time_margin(const Jury& jury, const KnownSolution& solution,
                                              const Candidate& candidate, const Grade& grade,
                                              const Schedule& schedule, Memory& memory) {
  const Problem& problem = jury.problem();
  if (auto broken = broken_lower_margin(problem, solution, grade)) return broken;
  const double factor = problem.terms.time_margins.value_or(TimeMargins()).above;
  if (factor <= 1) return std::nullopt;
  std::set<std::string_view> in_time;
  for (const CaseResult& result : grade.cases) {
    if (result.verdict != Verdict::time_limit && result.verdict != Verdict::skipped)
      in_time.insert(result.id);
  }
  Candidate longer = candidate;
  Duration& limit = longer.heading.limits.time;
  limit = std::chrono::duration_cast<Duration>(limit * factor);
  for (const std::string& part : solution.slow_parts) {
    RunLog log(memory, RunLog::Purpose::verdicts);
    Schedule again = schedule;
    again.ends_at_timeout = true;
    again.log = &log;
    std::erase_if(again.cases, [&](const Case* test) {
      return in_time.contains(test->id) || !matches_path(part, test->id);
    });
    const std::vector<CaseResult> results = grade_candidate(jury, longer, again).cases;
    if (std::ranges::count(results, Verdict::time_limit, &CaseResult::verdict) > 0) continue;
    log.forget([](const CaseResult&) { return true; });
    return fmt::format(
        "ends within {}{}, and must take {:g} times the time limit of {}; add a harder case, or "
        "lower the limit or limits.time_multipliers.time_limit_to_tle",
        format_duration(limit), part == "*" ? "" : " in " + part, factor,
        format_duration(grade.limits.time));
  }
  return std::nullopt;
}

}  // namespace judge
