#pragma once

#include <cstddef>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "search/mutate/expanded_source.h"
#include "search/mutate/mutation.h"

namespace judge {

// A mutant schema is one source that holds many mutants, so that they need only one build. Each
// mutated expression becomes a conditional, such as `(judge_mutant_ == 3 ? (a - b) : (a + b))`. The
// program behaves as the original does, unless its environment holds a mutant's selector().
class MutantSchema {
 public:
  MutantSchema(const ExpandedSource& source, std::span<const Mutation> mutations);

  const std::string& text() const { return text_; }

  // Returns the NAME=VALUE that turns a mutant on. `mutant` is its index in `mutations`.
  static std::string selector(std::size_t mutant);

  // Returns the mutants on the lines where the compiler found errors, so that they can be left out.
  // `file` is the compiler's name for this source.
  std::set<std::size_t> blamed_by(std::string_view compiler_output, std::string_view file) const;

 private:
  std::vector<std::size_t> mutants_on(TextSpan line) const;

  std::string text_;
  // For each mutant, these give the place in `text_` of its own code, and of the end of the code
  // that it replaces.
  std::vector<TextSpan> changed_code_;
  std::vector<std::size_t> ends_;
};

}  // namespace judge
