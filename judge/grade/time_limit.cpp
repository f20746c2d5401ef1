#include "grade/time_limit.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <mutex>
#include <utility>

#include "base/parallel.h"
#include "grade/expectation.h"
#include "grade/grade.h"
#include "grade/known_grade.h"
#include "grade/memory/run_log.h"
#include "grade/reference.h"

namespace judge {
namespace {

constexpr Duration longest_timed_run = std::chrono::seconds(30);

struct Timing {
  std::optional<Duration> slowest;
  GradesByPath as_expected;  // only solutions that were run on every case
};

// Returns nothing for a solution that has no case to be timed on, or that cannot be run here.
// `verify` names the latter as skipped.
std::optional<Grade> timed_grade(const Jury& jury, const KnownSolution& solution, Builder& builder,
                                 const Settings& settings) {
  const Problem& problem = jury.problem();
  std::vector<const Case*> cases = all_cases(problem);
  std::erase_if(cases, [&](const Case* test) { return !is_timed_on(solution, test->id); });
  if (cases.empty()) return std::nullopt;
  const auto progress = [&](std::string_view, std::size_t done, std::size_t total) {
    settings.progress(problem.name + ": finding the time limit", done, total);
  };
  progress("", 0, 0);
  RunLog log(*settings.memory, RunLog::Purpose::timing);
  try {
    return grade_candidate(jury, build_known(problem, solution, builder),
                           {.cases = std::move(cases),
                            .jobs = settings.jobs,
                            .keep_evidence = false,
                            .progress = progress,
                            .log = &log});
  } catch (const MissingToolchain&) {
    return std::nullopt;
  }
}

// Throws what Jury's constructor throws.
Timing time_solutions(const Problem& problem, Builder& builder, const Settings& settings) {
  const Jury jury(problem, builder);
  std::mutex mutex;
  Timing timing;
  const SharedCores cores(settings.jobs);
  for_each_index(problem.solutions.size(), settings.jobs, [&](std::size_t i) {
    const KnownSolution& solution = problem.solutions[i];
    std::optional<Grade> grade = timed_grade(jury, solution, builder, settings);
    if (!grade) return;
    const std::lock_guard lock(mutex);
    for (const CaseResult& result : grade->cases) {
      if (result.verdict == Verdict::skipped || result.verdict == Verdict::time_limit) continue;
      timing.slowest = std::max(timing.slowest.value_or(Duration()), result.cpu_time);
    }
    // An unexpected grade is not passed on, since `verify` must run it again to get evidence.
    if (solution.bounds_time_limit && !unmet_expectation(problem, solution, *grade) &&
        !forgiven_surprise(problem, solution, *grade)) {
      timing.as_expected.emplace(solution.path, std::move(*grade));
    }
  });
  return timing;
}

// The answers are checked too, so that every command can use the same runs. A checker that cannot
// be built need not keep the solutions from being timed.
Timing time_with_any_checker(Problem problem, Builder& builder, const Settings& settings) {
  problem.limits.time = longest_timed_run;
  try {
    return time_solutions(problem, builder, settings);
  } catch (const JudgeError&) {
    if (problem.checkers.empty() || problem.passes > 1) throw;
  }
  problem.checkers.clear();
  for (Group& group : problem.groups) group.points.reset();
  problem.score_tree = flat_score_tree(problem, ScoreNode::Points::ignored);
  return {time_solutions(problem, builder, settings).slowest};
}

}  // namespace

Duration time_limit_for(const TimeLimitRule& rule, Duration slowest) {
  const double steps = std::ceil(rule.multiplier * static_cast<double>(slowest.count()) /
                                 static_cast<double>(rule.step.count()));
  return rule.step * std::max<std::int64_t>(1, std::llround(steps));
}

void settle_limits(Problem& problem, Builder& builder, const Settings& settings,
                   GradesByPath* accepted) {
  problem.limits.time = settings.time_limit.value_or(problem.limits.time);
  problem.limits.memory = settings.memory_limit.value_or(problem.limits.memory);
  // A package's margins are promises about its own limit.
  if (settings.time_limit) problem.terms.time_margins.reset();
  if (!problem.terms.time_limit_rule || settings.time_limit || problem.cases.empty()) return;
  const std::optional<TimeMargins> margins = std::exchange(problem.terms.time_margins, {});
  const TimeLimitRule rule = *problem.terms.time_limit_rule;
  Timing timing;
  try {
    timing = time_with_any_checker(problem, builder, settings);
  } catch (const ProblemFault&) {
    return;  // Grading meets the same broken interactor, and reports it.
  } catch (const MissingToolchain&) {
    return;  // Grading reports this too.
  }
  if (!timing.slowest) {
    problem.warn(
        {{problem.folder.string()},
         fmt::format("has no time limit, and no accepted submission that runs here to derive one "
                     "from, so it is {}; set one with --time-limit",
                     format_duration(problem.limits.time))});
    return;
  }
  problem.limits.time = time_limit_for(rule, *timing.slowest);
  problem.terms.time_limit_rule.reset();
  // The limit has the lower margin built in, and a second measurement would only add noise.
  if (margins) problem.terms.time_margins = {.above = margins->above};
  if (accepted == nullptr) return;
  // A run may sleep or wait for twice the limit before it is stopped.
  const auto is_well_in_time = [&](const CaseResult& result) {
    return result.verdict != Verdict::time_limit && 2 * result.cpu_time <= problem.limits.time &&
           result.wall_time <= 2 * problem.limits.time;
  };
  for (auto& [path, grade] : timing.as_expected) {
    grade.limits = problem.limits;
    if (std::ranges::all_of(grade.cases, is_well_in_time))
      accepted->emplace(path, std::move(grade));
  }
}

}  // namespace judge
