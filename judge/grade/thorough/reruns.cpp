#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.h"
#include "grade/expectation.h"
#include "grade/known_grade.h"
#include "grade/memory/run_log.h"
#include "grade/reference.h"
#include "grade/score.h"
#include "grade/verify/checks.h"

namespace judge {
namespace {

using std::chrono::milliseconds;

// Slow solutions are run again with this many times the limit.
constexpr int measured_limits = 2;

// Returns the solutions that `verify` could run, each with its grade.
std::vector<std::pair<KnownSolution, const Grade*>> graded_solutions(const Problem& problem,
                                                                     const Verification& report) {
  std::vector<std::pair<KnownSolution, const Grade*>> graded;
  for (KnownSolution& solution : known_solutions(problem)) {
    const auto check = std::ranges::find(
        report.solutions, printable_line(solution.path.lexically_relative(problem.folder).string()),
        &SolutionCheck::path);
    if (check == report.solutions.end() || check->grade.verdict == Verdict::skipped) continue;
    graded.emplace_back(std::move(solution), &check->grade);
  }
  return graded;
}

Schedule schedule_again(const VerifyState& work, const KnownSolution& solution) {
  return work.schedule_for("again " + solution.path.filename().string(),
                           needs_every_case(solution));
}

// Whether the solution would have got what is expected of it under a limit below the one that it
// ran with.
bool holds_under(const Problem& problem, const KnownSolution& solution, const Grade& measured,
                 Duration limit) {
  Grade grade{.verdict = measured.verdict, .cases = measured.cases};
  for (CaseResult& result : grade.cases) {
    if (result.cpu_time <= limit) continue;
    result = {.id = result.id, .group = result.group, .verdict = Verdict::time_limit};
  }
  if (grade.verdict != Verdict::compile_error) tally(problem, grade);
  return !unmet_expectation(problem, solution, grade);
}

// Bisects for the limit nearest to `bad` that still holds, to a millisecond.
template <typename Holds>
Duration edge_between(Duration good, Duration bad, const Holds& holds) {
  while (std::chrono::abs(good - bad) > milliseconds(1)) {
    const Duration middle = (good + bad) / 2;
    (holds(middle) ? good : bad) = middle;
  }
  return good;
}

}  // namespace

void check_under_sanitizers(VerifyState& work) {
  const Problem& problem = work.problem;
  Verification& report = work.report;
  for (const auto& [solution, usual] : graded_solutions(problem, report)) {
    Submission submission = submission_of(problem, solution, work.builder);
    const Language& language = work.builder.languages().named(submission.language);
    if (usual->verdict != Verdict::accepted || language.debug_flags.empty() ||
        !must_be_accepted(solution)) {
      continue;
    }
    submission.debug = true;
    const Grade grade =
        grade_known(work.jury.value(), solution, build_candidate(problem, submission, work.builder),
                    schedule_again(work, solution), *work.settings.memory, false);
    const std::optional<std::string> fault = unmet_expectation(problem, solution, grade);
    if (!fault) continue;
    // A debug build may be too slow or too large to finish, which shows no fault in it.
    const bool is_shown =
        grade.verdict == Verdict::runtime_error || grade.verdict == Verdict::wrong_answer;
    (is_shown ? report.errors : report.warnings)
        .push_back({{solution.path.string()},
                    fmt::format("under sanitizers, as with `submit --debug`: {}", *fault)});
  }
}

void measure_margins(VerifyState& work) {
  const Problem& problem = work.problem;
  Verification& report = work.report;
  const Duration limit = problem.limits.time;
  TimeLimitRange range{.most = limit * measured_limits};
  for (const auto& entry : graded_solutions(problem, report)) {
    const KnownSolution& solution = entry.first;
    Grade grade = *entry.second;
    if (std::ranges::count(grade.cases, Verdict::time_limit, &CaseResult::verdict) > 0) {
      Candidate candidate = build_known(problem, solution, work.builder);
      candidate.heading.limits.time = limit * measured_limits;
      RunLog log(*work.settings.memory, RunLog::Purpose::timing);
      Schedule schedule = schedule_again(work, solution);
      schedule.log = &log;
      grade = grade_candidate(work.jury.value(), candidate, schedule);
    }
    const auto holds = [&](Duration time) { return holds_under(problem, solution, grade, time); };
    range.least = std::max(range.least, edge_between(limit, Duration(), holds));
    if (holds(limit * measured_limits)) continue;
    const Duration most = edge_between(limit, limit * measured_limits, holds);
    range.most = std::min(range.most, most);
    range.is_bounded = true;
    if (2 * most >= 3 * limit) continue;
    report.warnings.push_back(
        {{solution.path.string()},
         fmt::format("is too slow only up to a limit of {}, within 1.5 times the limit of {}; it "
                     "may pass on a faster machine, so add a harder case or lower the limit",
                     format_duration(most), format_duration(limit))});
  }
  report.time_limits = range;
}

}  // namespace judge
