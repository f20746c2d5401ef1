#pragma once

// A recipe is a generator's command line that stands for a test case. Loading a problem runs
// nothing, so such cases are loaded with no data. Each command that needs the data makes it here:
// the generator prints the input, the reference answers it, and both are cached.

#include <span>

#include "formats/native/lock_file.h"
#include "grade/settings.h"

namespace judge {

// This is thrown when the reference fails on a recipe's case, which leaves the case with no answer.
class UnansweredCase : public InputError {
 public:
  using InputError::InputError;
};

// Gives each recipe's case its input and answer, and compares them with tests.lock. A case that
// differs from the lock, or that the lock lacks, is recorded in the problem for `verify` to report.
// Throws UnansweredCase, and ProblemFault if a generator fails.
void make_recipe_cases(Problem& problem, Builder& builder, const Settings& settings);

enum class Cache : char { used, ignored };

// Makes these cases and returns their digests, without reading tests.lock.
DigestsById make_cases(const Problem& problem, std::span<Case* const> cases, Cache cache,
                       Builder& builder, const Settings& settings);

}  // namespace judge
