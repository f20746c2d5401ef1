#pragma once

#include <memory>
#include <string>
#include <vector>

#include "grade/validators.h"
#include "search/draw/space.h"

namespace judge {

// What the rules of the problem and of the case's group allow, with `more` rules of the user's.
// Null for text that has no layout. Throws InputError for a bad rule, or if nothing meets them.
std::shared_ptr<const Space> input_space_of(const Problem& problem, const Case& blank,
                                            const Words& more = {});

// Decides whether an input is legal, first by the problem's layout and rules and then by its
// validators. It is thread-safe.
class InputRules {
 public:
  // The problem must outlive it. `blank` is from blank_case(), and `more` from --with.
  // Throws InputError, ProblemFault and MissingToolchain.
  InputRules(const Problem& problem, Case blank, Builder& builder, int jobs,
             const Words& more = {});

  const Problem& problem() const { return problem_; }
  const Case& blank() const { return blank_; }
  const Space* space() const { return space_.get(); }

  // For each input, why it is illegal; empty if it is legal. Throws ProblemFault.
  std::vector<std::string> objections(const std::vector<Data>& inputs) const;

  const Validators& validators() const { return validators_; }

 private:
  const Problem& problem_;
  Case blank_;
  std::shared_ptr<const Space> space_;
  Validators validators_;
  int jobs_;
};

}  // namespace judge
