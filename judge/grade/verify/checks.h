#pragma once

// The checks that `verify` makes. Each adds what it finds to the report. verify.cpp has their
// order, and goes on with the next when one throws JudgeError.

#include <optional>

#include "grade/jury.h"
#include "grade/verify/verify.h"

namespace judge {

// What the checks of one problem share.
struct VerifyState {
  const Problem& problem;
  Builder& builder;
  const Settings& settings;
  const VerifyOptions& options;
  VerifyOutcome& outcome;
  Verification& report = outcome.verification;
  std::optional<Jury> jury;  // check_solutions() sets it, if the problem can be judged here.

  // Returns a schedule of every case, whose progress is shown under this name.
  Schedule schedule_for(const std::string& name, bool run_all) const;
};

// Every input keeps to the layout and the rules, and every validator accepts it.
void check_inputs(VerifyState& work);

// The validators accept and refuse the right ones of the inputs that the problem has for testing
// them.
void check_validator_tests(VerifyState& work);

// No expected answer is longer than a solution may print.
void check_answer_sizes(VerifyState& work);

// Every known solution gets what is expected of it, and at least one shows that the cases are
// right.
void check_solutions(VerifyState& work);

// The checker accepts and refuses the right ones of the outputs that the problem has for testing
// it.
void check_checker_tests(VerifyState& work);

// Each of a library's test files that names the problem is accepted.
void check_library_tests(VerifyState& work);

// `verify --thorough` adds the rest, which lie in thorough/. They run only on a problem that has
// passed the others, and so has a jury.

// Gives the validators damaged inputs.
void probe_validators(VerifyState& work);

// Gives the checker damaged answers.
void probe_checker(VerifyState& work);

// Runs the solutions that must be accepted in their debug builds.
void check_under_sanitizers(VerifyState& work);

// Finds the time limits under which every solution gets what is expected of it.
void measure_margins(VerifyState& work);

}  // namespace judge
