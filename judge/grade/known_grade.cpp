#include "grade/known_grade.h"

#include <algorithm>

#include "grade/expectation.h"
#include "grade/memory/run_log.h"

namespace judge {
namespace {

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
    if (unmet_expectation(problem, solution, grade)) return true;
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

}  // namespace judge
