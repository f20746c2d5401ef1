// The check that each of a library's test files is accepted.

#include "base/parallel.h"
#include "base/unicode.h"
#include "grade/compare/override.h"
#include "grade/expectation.h"
#include "grade/known_grade.h"
#include "grade/verify/checks.h"

namespace judge {
namespace {

Candidate build_library_test(const VerifyState& work, const LibraryTest& test) {
  // A problem with no folder takes the user's own code, which may reach what a compiler would.
  Problem problem = work.problem;
  problem.folder.clear();
  if (test.time_limit && !work.settings.time_limit) problem.limits.time = *test.time_limit;
  if (test.memory_limit && !work.settings.memory_limit) problem.limits.memory = *test.memory_limit;
  return build_candidate(problem, test.submission, work.builder);
}

Grade grade_library_test(const VerifyState& work, const LibraryTest& test,
                         const KnownSolution& solution) {
  const Candidate candidate = build_library_test(work, test);
  const auto grade_by = [&](const Jury& jury) {
    Schedule schedule = work.schedule_for(candidate.heading.submission, work.options.run_all);
    schedule.cases = all_cases(jury.problem());
    return grade_known(jury, solution, candidate, schedule, *work.settings.memory,
                       work.options.is_strict);
  };
  // A checker has its own tolerance, and then the other tools pass over ERROR as well.
  if (!test.tolerance || work.jury->has_checker()) return grade_by(*work.jury);
  Problem tolerant = work.problem;
  override_comparison(tolerant, test.tolerance, false);
  return grade_by(Jury(tolerant, work.builder));
}

SolutionCheck check_library_test(const VerifyState& work, const LibraryTest& test) {
  const KnownSolution solution{test.submission.path,
                               {Expectation{.required = {Verdict::accepted}}}};
  SolutionCheck check{.path = printable_line(solution.path.string()),
                      .expected = expectation_name(solution.expectations.front())};
  try {
    check.grade = grade_library_test(work, test, solution);
    const std::optional<std::string> fault = unmet_expectation(work.problem, solution, check.grade);
    check.ok = !fault;
    check.message = fault.value_or("");
  } catch (const MissingToolchain& missing) {
    check.ok = true;
    check.message = missing.what();
  }
  return check;
}

}  // namespace

void check_library_tests(VerifyState& work) {
  const std::vector<LibraryTest>& tests = work.options.library_tests;
  if (tests.empty()) return;
  if (!work.jury) work.jury.emplace(work.problem, work.builder);
  std::vector<SolutionCheck> checks(tests.size());
  for_each_index(tests.size(), work.settings.jobs,
                 [&](std::size_t i) { checks[i] = check_library_test(work, tests[i]); });
  for (SolutionCheck& check : checks) {
    const Place file{check.path};
    if (check.grade.verdict == Verdict::judge_error) {
      work.outcome.note_judge_error({file, check.message});
    } else if (!check.ok) {
      work.report.errors.push_back({file, check.message});
    } else if (!check.message.empty()) {
      work.report.warnings.push_back({file, "skipped: " + check.message});
    }
    work.report.solutions.push_back(std::move(check));
  }
}

}  // namespace judge
