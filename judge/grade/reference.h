#pragma once

// Builds the solutions that ship with a problem, and gets expected answers from its reference.

#include <optional>
#include <vector>

#include "grade/grade.h"

namespace judge {

// Makes a Submission of a solution that ships with the problem, and so may include the problem's
// own headers.
Submission own_submission(const fs::path& path);

// The problem must have a reference.
KnownSolution reference_of(const Problem& problem);

// Returns each solution that ships with the problem once, the reference first.
std::vector<KnownSolution> known_solutions(const Problem& problem);

// If the solution cannot be judged here, these two throw a MissingToolchain that says why.
Submission submission_of(const Problem& problem, const KnownSolution& solution, Builder& builder);
Candidate build_known(const Problem& problem, const KnownSolution& solution, Builder& builder);

// Returns a far longer time limit, for answers that must not depend on the machine's speed.
// `verify` still holds the reference to the problem's own limits.
Limits generous_limits(Limits limits);

// The problem's reference solution, built, as the source of expected answers. Thread-safe.
class Reference {
 public:
  // The jury must outlive the Reference. Throws InputError if the problem has no reference, and
  // ProblemFault if it does not compile.
  Reference(const Jury& jury, Builder& builder, const std::optional<Limits>& limits = {});

  const Examiner& examiner() const { return examiner_; }

  // Runs the reference on the case's input. Throws InputError if it uses files in place of stdin or
  // stdout, and the problem does not name them.
  Examination run(const Case& test) const;

  // Returns the reference's answer to the case's input. In an interactive problem that is empty,
  // and the reference must pass the case. Throws ProblemFault if it fails.
  Data answer(const Case& test) const;

  // Returns what the reference and the interactor say on the case, as a sample shows it. Throws
  // InputError if that is too long.
  std::string dialogue(const Case& test) const { return examiner_.dialogue(test); }

 private:
  std::shared_ptr<const Program> program_;
  Examiner examiner_;
  std::string file_hint_;  // This is set if the source opens a file that the problem does not name.
};

}  // namespace judge
