// The check that every known solution gets what is expected of it.

#include <fmt/format.h>

#include <algorithm>

#include "base/parallel.h"
#include "base/unicode.h"
#include "grade/expectation.h"
#include "grade/known_grade.h"
#include "grade/reference.h"
#include "grade/verify/checks.h"

namespace judge {
namespace {

// A known solution on its way to a grade.
struct SolutionUnderTest {
  KnownSolution solution;
  std::optional<Candidate> candidate;
  std::string skipped_because;
  std::optional<Grade> grade;
  std::optional<std::string> broken_margin;
};

SolutionCheck unjudged_check(const Problem& problem, const KnownSolution& solution,
                             const std::string& why) {
  return {.path = printable_line(solution.path.lexically_relative(problem.folder).string()),
          .expected = expectation_name(solution.expectations.front()),
          .ok = true,
          .message = why};
}

// One package that cannot be judged here is no reason to fail a whole contest.
bool skips_every_solution(VerifyState& work) {
  const Problem& problem = work.problem;
  if (!problem.terms.forgives_missing_tools) return false;
  try {
    work.jury.emplace(problem, work.builder);
    return false;
  } catch (const MissingToolchain& missing) {
    work.report.warnings.push_back(
        {{problem.folder.string()}, std::string("skipped: ") + missing.what()});
  }
  for (const KnownSolution& solution : problem.solutions) {
    work.report.solutions.push_back(
        unjudged_check(problem, solution, "the problem cannot be judged here"));
  }
  return true;
}

std::vector<SolutionUnderTest> build_known_solutions(VerifyState& work) {
  const Problem& problem = work.problem;
  std::vector<SolutionUnderTest> solutions_under_test;
  for (KnownSolution& solution : known_solutions(problem))
    solutions_under_test.push_back({std::move(solution)});
  for_each_index(solutions_under_test.size(), work.settings.jobs, [&](std::size_t i) {
    work.settings.progress(problem.name + ": compiling", i, solutions_under_test.size());
    try {
      solutions_under_test[i].candidate =
          build_known(problem, solutions_under_test[i].solution, work.builder);
    } catch (const MissingToolchain& missing) {
      solutions_under_test[i].skipped_because = missing.what();
    }
  });
  return solutions_under_test;
}

void require_a_right_solution(VerifyState& work,
                              const std::vector<SolutionUnderTest>& solutions_under_test) {
  const auto proves_the_cases = [](const SolutionUnderTest& under_test) {
    return under_test.candidate && must_be_accepted(under_test.solution);
  };
  if (std::ranges::any_of(solutions_under_test, proves_the_cases)) return;
  const Problem& problem = work.problem;
  if (problem.reference && !solutions_under_test.front().candidate) {
    work.outcome.note_judge_error(
        {{problem.reference->string()},
         "cannot be run: " + solutions_under_test.front().skipped_because});
  } else {
    work.report.errors.push_back({{problem.folder.string()},
                                  "has no reference solution, and none in submissions/accepted/ "
                                  "that runs here, to check the cases with; add one"});
  }
}

void grade_under_test(const VerifyState& work, const Jury& jury, SolutionUnderTest& under_test) {
  if (!under_test.candidate) return;
  const Problem& problem = work.problem;
  const Schedule schedule = work.schedule_for(unjudged_check(problem, under_test.solution, "").path,
                                              work.options.run_all);
  const auto timed = work.options.accepted.find(under_test.solution.path);
  Memory& memory = *work.settings.memory;
  const Grade& grade =
      under_test.grade.emplace(timed != work.options.accepted.end()
                                   ? timed->second
                                   : grade_known(jury, under_test.solution, *under_test.candidate,
                                                 schedule, memory, work.options.is_strict));
  if (!unmet_expectation(problem, under_test.solution, grade)) {
    under_test.broken_margin = broken_time_margin(jury, under_test.solution, *under_test.candidate,
                                                  grade, schedule, memory);
  }
  under_test.candidate.reset();
}

// When a right solution fails, either it or the case is wrong. The error points at the case, and
// names the solution.
void note_failure(VerifyState& work, const KnownSolution& solution, const SolutionCheck& result) {
  const CaseResult* failure = result.grade.first_failure();
  Diagnostic fault{{solution.path.string()}, result.message};
  if (failure != nullptr && must_be_accepted(solution)) {
    fault = {work.problem.place_of(work.problem.find_case(failure->id)),
             result.path + ": " + result.message};
  }
  if (result.grade.verdict == Verdict::judge_error) return work.outcome.note_judge_error(fault);
  work.report.errors.push_back(std::move(fault));
}

void note_doubts(VerifyState& work, const KnownSolution& solution, const Grade& grade) {
  const Problem& problem = work.problem;
  const auto warn = [&](std::string message) {
    work.report.warnings.push_back({{solution.path.string()}, std::move(message)});
  };
  const std::string limit = format_duration(problem.limits.time);
  if (const auto surprise = forgiven_surprise(problem, solution, grade)) warn(*surprise);
  if (grade.limits.memory < problem.limits.memory && grade.verdict == Verdict::memory_limit) {
    warn(fmt::format("is as expected only with {}, not {}; set limits.memory",
                     format_bytes(grade.limits.memory), format_bytes(problem.limits.memory)));
  } else if (grade.limits.time > problem.limits.time) {
    warn(fmt::format("is as expected only with {}, over the time limit of {}",
                     format_duration(grade.limits.time), limit));
  }
  if (solution.path == problem.reference && 2 * grade.slowest() > problem.limits.time) {
    warn(fmt::format("takes {}, over half the time limit of {}; it may fail on a slower machine",
                     format_duration(grade.slowest()), limit));
  }
}

SolutionCheck check_under_test(VerifyState& work, SolutionUnderTest& under_test) {
  const KnownSolution& solution = under_test.solution;
  SolutionCheck result = unjudged_check(work.problem, solution, under_test.skipped_because);
  if (!under_test.grade) {
    work.report.warnings.push_back({{solution.path.string()}, "skipped: " + result.message});
    return result;
  }
  result.grade = std::move(*under_test.grade);
  const std::optional<std::string> fault =
      under_test.broken_margin ? under_test.broken_margin
                               : unmet_expectation(work.problem, solution, result.grade);
  result.ok = !fault;
  result.message = fault.value_or("");
  if (fault) note_failure(work, solution, result);
  if (!fault) note_doubts(work, solution, result.grade);
  return result;
}

}  // namespace

void check_solutions(VerifyState& work) {
  if (skips_every_solution(work)) return;
  std::vector<SolutionUnderTest> solutions_under_test = build_known_solutions(work);
  require_a_right_solution(work, solutions_under_test);
  const Jury& jury = work.jury ? *work.jury : work.jury.emplace(work.problem, work.builder);
  for_each_index(solutions_under_test.size(), work.settings.jobs,
                 [&](std::size_t i) { grade_under_test(work, jury, solutions_under_test[i]); });
  for (SolutionUnderTest& under_test : solutions_under_test)
    work.report.solutions.push_back(check_under_test(work, under_test));
}

}  // namespace judge
