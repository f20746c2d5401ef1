#pragma once

#include <span>
#include <string>
#include <vector>

#include "grade/jury_program.h"
#include "grade/memory/memory.h"

namespace judge {

// Returns the arguments that follow a validator's own, for a case with these settings.
Words group_arguments(Protocol protocol, const std::string& validator,
                      const CaseSettings& settings);

// A problem's validators, built. Thread-safe.
class Validators {
 public:
  // The problem must outlive this object. Throws ProblemFault and MissingToolchain.
  Validators(const Problem& problem, Builder& builder);

  // Returns, for each case, why a validator refuses its input, or "" if none does. The inputs must
  // already keep the problem's rules. A typed validator takes many in one run. Throws ProblemFault.
  std::vector<std::string> objections(std::span<const Case> cases, int jobs) const;

  // Returns a digest of everything but the input that decides what the validators say about a case
  // with these settings.
  std::string digest_for(const CaseSettings& settings, Memory& memory) const;

  // Names the validators of an ICPC package that cannot be run here.
  const std::vector<Diagnostic>& skipped() const { return skipped_; }

  // Removes from a class's calls those that its typed validators object to. Any other kind of input
  // stays as it is.
  void drop_refused_calls(std::span<Data* const> inputs) const;

 private:
  void ask_typed(const JuryProgram& validator, std::span<const Case> cases,
                 std::span<std::string> objections) const;
  static RunSpec spec_for(const JuryProgram& validator, const CaseSettings& settings);
  std::string ask(const JuryProgram& validator, const Case& test) const;

  const Problem& problem_;
  std::vector<JuryProgram> validators_;
  std::vector<Diagnostic> skipped_;
};

}  // namespace judge
