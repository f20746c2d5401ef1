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
  // Only a mutant has a line and a change.
  int line = 0;
  std::string change;
  std::shared_ptr<const Program> program;
  Words selector;  // the environment that makes `program` this mutant
  // The problem expects only a timeout, so small inputs are not tried on this suspect.
  bool is_only_slow = false;
  bool is_accepted = false;            // It is a solution that must pass.
  std::optional<KnownSolution> wrong;  // This is set if the suspect is a solution that must fail.

  bool is_mutant() const { return !selector.empty(); }
};

// A case, and how long the mutants' program takes on it when it is not mutated.
struct TimedCase {
  Case test;
  Duration usual_time{};
};

// This is the result of running a suspect on one case.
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

// Runs suspects on inputs. It is thread-safe. Every call throws ProblemFault if the reference or
// the checker fails.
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
  // Saves the run that times the unmutated program. A mutant's time limit needs that time, so the
  // result must not be used for a mutant.
  TimedCase untimed_case_for(const Data& legal_input) const;

  // Runs the suspect once. A mutant is held to the short time limit.
  RunOutcome run_once(const Suspect& suspect, const TimedCase& timed_case) const;

  // The same for one of the problem's own cases, whose run may be remembered.
  RunOutcome run_once(const Suspect& suspect, const TimedCase& timed_case, Memory& memory) const;

  // Checks the failure `first`, which run_once() returned. The result is a failure only if the
  // suspect fails again with the full time limit, and, for a mutant, if the unmutated program
  // passes.
  RunOutcome confirm(const Suspect& suspect, const TimedCase& timed_case, RunOutcome first) const;

  // If `failure` is a wrong solution's timeout that a faster machine might not repeat, returns the
  // time that the solution needs.
  std::optional<Duration> narrow_time(const Suspect& suspect, const TimedCase& timed_case,
                                      const RunOutcome& failure) const;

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
