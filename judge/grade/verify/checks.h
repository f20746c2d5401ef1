#pragma once

// The checks that `verify` makes. Each adds what it finds to the report. verify.cpp has their
// order, and goes on with the next when one throws JudgeError.

#include <optional>

#include "grade/jury.h"
#include "grade/verify/verify.h"

namespace judge {

// A problem that is being verified.
struct Verifying {
  const Problem& problem;
  Builder& builder;
  const Settings& settings;
  const VerifyOptions& options;
  VerifyOutcome& outcome;
  Verification& report = outcome.verification;
  std::optional<Jury> jury;  // from check_solutions() on, if the problem can be judged here
};

// Every input keeps to the layout and the rules, and every validator takes it.
void check_inputs(Verifying& work);

// The validators take and refuse the inputs that the problem has for testing them.
void check_validator_tests(Verifying& work);

// No expected answer is more than a solution may print.
void check_answer_sizes(Verifying& work);

// Every known solution earns what is expected of it, and one of them shows that the cases are
// right.
void check_solutions(Verifying& work);

// The checker takes and refuses the outputs that the problem has for testing it.
void check_checker_tests(Verifying& work);

}  // namespace judge
