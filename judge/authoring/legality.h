#pragma once

// Checks test inputs against a problem's layout, its rules and its validators.

#include <optional>
#include <vector>

#include "grade/settings.h"

namespace judge {

struct Illegality {
  Diagnostic fault;
  bool is_from_validator = false;  // If true, the input keeps the rules but a validator refuses it.
};

struct Legality {
  // There is one element for each case, in order. It is empty if the case is legal.
  std::vector<std::optional<Illegality>> by_case;
  std::vector<Diagnostic> skipped;  // These name a package's validators that cannot run here.
};

// Any recipe's cases among `cases` must have been made. Throws ProblemFault if a validator itself
// fails.
Legality check_legality(const Problem& problem, const std::vector<const Case*>& cases,
                        Builder& builder, const Settings& settings);

}  // namespace judge
