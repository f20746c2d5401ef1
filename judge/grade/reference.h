#pragma once

#include <optional>

#include "grade/grade.h"

namespace judge {

// A solution that ships with the problem, which may include the problem's own headers.
Submission own_submission(const fs::path& path);

// The problem must have a reference.
KnownSolution reference_of(const Problem& problem);

// Both throw MissingToolchain, which says why the solution cannot be judged here.
Submission submission_of(const Problem& problem, const KnownSolution& solution, Builder& builder);
Candidate build_known(const Problem& problem, const KnownSolution& solution, Builder& builder);

// For answers that must not depend on the machine's speed. `verify` holds the reference to the
// problem's own limits.
Limits patient_limits(Limits limits);

// The problem's reference solution, built, as the source of expected answers. Thread-safe.
class Reference {
 public:
  // The jury must outlive it. Throws InputError if the problem has no reference, and ProblemFault
  // if it does not compile.
  Reference(const Jury& jury, Builder& builder, const std::optional<Limits>& limits = {});

  const Examiner& examiner() const { return examiner_; }

  // Its answer to the case's input; empty in an interactive problem, where it must pass the case.
  // Throws ProblemFault if it fails.
  Data answer(const Case& test) const;

  // What it and the interactor say on the case, as a sample shows it. Throws InputError.
  std::string dialogue(const Case& test) const { return examiner_.dialogue(test); }

 private:
  std::shared_ptr<const Program> program_;
  Examiner examiner_;
};

}  // namespace judge
