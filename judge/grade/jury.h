#pragma once

#include <optional>

#include "grade/memory/digests.h"
#include "grade/ruling.h"

namespace judge {

// Decides whether answers are right. It holds a problem with its checker and interactor built.
// Thread-safe.
class Jury {
 public:
  // The problem must outlive the Jury. Throws ProblemFault and MissingToolchain.
  Jury(const Problem& problem, Builder& builder);

  const Problem& problem() const { return problem_; }
  const std::optional<JuryProgram>& interactor() const { return interactor_; }
  const std::vector<JuryProgram>& checkers() const { return checkers_; }
  bool has_checker() const { return !checkers_.empty(); }
  const CaseDigests& case_digests() const { return case_digests_; }

  // Judges a well-formed answer to the case, with the checker if there is one.
  Ruling rule(const Case& test, const Data& answer) const;

  // Judges the answer by this comparison, even if there is a checker.
  Ruling compare(const Case& test, const Data& answer, const Comparison& comparison) const;

 private:
  Ruling ask_typed_checker(const JuryProgram& checker, const Case& test, const Data& answer) const;
  Ruling ask_checker(const JuryProgram& checker, const Case& test, const Data& answer) const;

  const Problem& problem_;
  std::vector<JuryProgram> checkers_;
  std::optional<JuryProgram> interactor_;
  CaseDigests case_digests_{problem_};
};

}  // namespace judge
