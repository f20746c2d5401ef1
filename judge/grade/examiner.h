#pragma once

#include <memory>

#include "grade/modes/run_mode.h"

namespace judge {

// Runs one solution on one case at a time, and checks its answer, in the RunMode that the problem
// needs. An Examiner is cheap to make and thread-safe, since the warm boxes belong to the programs.
class Examiner {
 public:
  // The jury must outlive the Examiner. `environment` is added to that of each run.
  Examiner(const Jury& jury, const std::shared_ptr<const Program>& solution, const Limits& limits,
           Words environment = {});

  const Contestant& solution() const { return solution_; }

  // A case with no expected answer is left unjudged, unless a checker can rule on it without one.
  Examination examine(const Case& test) const;
  Examination run_unchecked(const Case& test) const { return mode_.run_unchecked(solution_, test); }
  std::optional<Field> replay(const Case& test) const { return mode_.replay(solution_, test); }

  std::string dialogue(const Case& test) const { return mode_.dialogue(solution_, test); }

  // Returns what to show for a failed case.
  Evidence evidence(const Case& test, const Examination& examination) const;

  // Returns an excerpt of what the run printed on stderr.
  std::string errors_of(const Examination& examination) const;

 private:
  Examination examine_unanswered(const Case& test) const;

  const RunMode& mode_;
  Contestant solution_;
};

}  // namespace judge
