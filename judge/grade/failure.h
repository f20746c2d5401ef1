#pragma once

#include <optional>
#include <string>

#include "languages/language.h"
#include "problem/verdict.h"
#include "sandbox/run.h"

namespace judge {

struct Failure {
  Verdict verdict;
  std::string message;
};

// Turns the facts of a run into a verdict. Returns nothing if the run ended well, whatever it
// answered.
std::optional<Failure> failure_of(const RunResult& run, const RunLimits& limits,
                                  const Language& language);

// For a run that did not crash but still failed its case, returns the exception that ended one of
// its threads, if stderr shows one.
std::optional<Failure> thread_failure_of(const RunResult& run, const RunLimits& limits,
                                         const Language& language);

}  // namespace judge
