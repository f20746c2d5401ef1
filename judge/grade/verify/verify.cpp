#include "grade/verify/verify.h"

#include <algorithm>
#include <array>
#include <iterator>

#include "base/parallel.h"
#include "grade/verify/checks.h"

namespace judge {
namespace {

struct Check {
  const char* name;  // as the progress line shows it
  void (*make)(VerifyState&);
};

constexpr Check library_check{"judging the library", check_library_tests};

constexpr std::array usual_checks{
    Check{"validating", check_inputs},
    Check{"testing the validators", check_validator_tests},
    Check{"measuring the answers", check_answer_sizes},
    Check{"judging the solutions", check_solutions},
    Check{"testing the checker", check_checker_tests},
    library_check,
};

constexpr std::array thorough_checks{
    Check{"probing the validators", probe_validators},
    Check{"probing the checker", probe_checker},
    Check{"running under sanitizers", check_under_sanitizers},
    Check{"measuring the margins", measure_margins},
};

void make_check(const Check& check, VerifyState& work) {
  work.settings.progress(work.problem.name + ": " + check.name, 0, 0);
  check.make(work);
}

}  // namespace

Schedule VerifyState::schedule_for(const std::string& name, bool run_all) const {
  return {.cases = all_cases(problem),
          .jobs = settings.jobs,
          .run_all = run_all,
          .progress = [this, name](std::string_view, std::size_t done, std::size_t total) {
            settings.progress(problem.name + ": " + name, done, total);
          }};
}

void VerifyOutcome::note_judge_error(const Diagnostic& error) {
  verification.errors.push_back(error);
  if (obstacle != Obstacle::none) return;
  obstacle = Obstacle::judge_error;
  cause = error;
}

void verify(const Problem& problem, Builder& builder, const Settings& settings,
            VerifyOutcome& outcome, const VerifyOptions& options) {
  const SharedCores cores(settings.jobs);
  VerifyState work{problem, builder, settings, options, outcome};
  Verification& report = work.report;
  report.case_count = problem.cases.size();
  report.errors = problem.found(Severity::illegal_case);
  report.warnings = problem.warnings();
  if (options.trusts_problem) {
    if (problem.cases.empty()) require_judgeable(problem);
    // A problem that disagrees with its lock may have lost cases, or have wrong answers.
    std::ranges::copy(problem.found(Severity::fails_verify), std::back_inserter(report.errors));
    return make_check(library_check, work);
  }
  for (const Diagnostic& part : problem.found(Severity::skipped)) {
    report.warnings.push_back({part.place, "skipped: " + part.message});
  }
  if (problem.cases.empty()) require_judgeable(problem);
  for (const Check& check : usual_checks) {
    try {
      make_check(check, work);
    } catch (const JudgeError& error) {
      outcome.note_judge_error({.message = error.what()});
    }
  }
  std::ranges::copy(problem.found(Severity::fails_verify), std::back_inserter(report.errors));
  if (!options.is_thorough || !report.errors.empty() || !work.jury) return;
  try {
    for (const Check& check : thorough_checks) make_check(check, work);
  } catch (const MissingToolchain& missing) {
    report.warnings.push_back({.message = std::string("--thorough skipped: ") + missing.what()});
  }
}

}  // namespace judge
