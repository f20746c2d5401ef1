#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/units.h"
#include "problem/interval.h"
#include "problem/verdict.h"

namespace judge {

// The result that a solution which ships with the problem must get, on all cases or on one part of
// them. With the default values, any solution that runs meets it.
struct Expectation {
  // Which verdicts are held to `required` and `permitted`.
  enum class Scope : char {
    first_failure,  // only the first failure, or AC if there is none
    every_case,
  };

  Scope scope = Scope::first_failure;
  std::vector<Verdict> required;  // If there are any, one of them must occur.
  std::vector<Verdict> permitted{Verdict::accepted,     Verdict::wrong_answer,
                                 Verdict::time_limit,   Verdict::runtime_error,
                                 Verdict::memory_limit, Verdict::output_limit};
  std::string part;  // A pattern for the groups or cases that this is about. Empty means all.
  std::optional<Interval<double>> score;
  bool is_partial = false;  // The score must be above 0 and below the maximum.
  std::string message;      // The checker must say this about some case.
  // If this is set, the expectation is also met when the score tree's overall verdict is a required
  // one. Kattis's verifyproblem judges that way.
  bool yields_to_overall_verdict = false;
  // The expectation is also met if it holds with the time limit multiplied by `extra_time`, and the
  // memory limited to `less_memory`.
  double extra_time = 1;
  std::optional<Bytes> less_memory;
};

}  // namespace judge
