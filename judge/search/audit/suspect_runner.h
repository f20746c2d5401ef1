#pragma once

#include <memory>
#include <optional>
#include <string>

#include "grade/memory/memory.h"
#include "grade/reference.h"

namespace judge {

// A solution that may be wrong: a mutant of the reference, or one that the problem calls wrong.
struct Suspect {
  std::string file;
  int line = 0;        // of a mutant
  std::string change;  // of a mutant
  std::shared_ptr<const Program> program;
  Words selector;                      // the environment that makes `program` this mutant
  bool is_only_slow = false;           // the problem says so, so small inputs are not tried on it
  std::optional<KnownSolution> wrong;  // if it is a solution that must fail

  bool is_mutant() const { return !selector.empty(); }
};

// A case, and how long the mutants' program takes on it when it is not mutated.
struct TimedCase {
  Case test;
  Duration usual_time{};
};

// What came of putting a suspect to a probe.
struct RunOutcome {
  Verdict verdict = Verdict::accepted;
  std::string message;
  Duration cost{};

  bool failed() const { return verdict != Verdict::accepted; }
};

// The limits for the mutants' program when it is not mutated: it is slower than the reference.
Limits unmutated_limits(const Problem& problem);

// The time after which a mutant is taken to loop.
Duration short_time_limit(Duration usual_time);

// The input in the form that the program reads, so that no run has to convert it.
Data as_read_by(const Program& program, const Problem& problem, const Data& input);

// Puts suspects to inputs. Thread-safe; every call throws ProblemFault if the reference or the
// checker fails.
class SuspectRunner {
 public:
  // The jury and the reference must outlive it.
  SuspectRunner(const Jury& jury, const Reference& reference, Case blank,
                std::shared_ptr<const Program> unmutated)
      : jury_(jury),
        reference_(reference),
        blank_(std::move(blank)),
        unmutated_(std::move(unmutated)) {}

  const Problem& problem() const { return jury_.problem(); }
  const Jury& jury() const { return jury_; }
  const Reference& reference() const { return reference_; }
  const Program& unmutated() const { return *unmutated_; }

  TimedCase case_for(const Data& legal_input) const;
  // Cheaper, and of no use for a mutant.
  TimedCase untimed_case_for(const Data& legal_input) const;

  // One run. A mutant's TLE is against the short limit.
  RunOutcome run_once(const Suspect& suspect, const TimedCase& timed_case) const;

  // The same for one of the problem's own cases, whose run may be remembered.
  RunOutcome run_once(const Suspect& suspect, const TimedCase& timed_case, Memory& memory) const;

  // Fails only if the suspect does so again, by the problem's own limits, and because of its
  // mutation. `first` is what run_once() said.
  RunOutcome confirm(const Suspect& suspect, const TimedCase& timed_case, RunOutcome first) const;

 private:
  Duration time_limit_for(const Suspect& suspect, const TimedCase& timed_case) const;
  RunOutcome run(const Suspect& suspect, const Case& test, Duration time_limit,
                 RunLog* log = nullptr) const;

  const Jury& jury_;
  const Reference& reference_;
  Case blank_;
  std::shared_ptr<const Program> unmutated_;
};

}  // namespace judge
