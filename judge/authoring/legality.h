#pragma once

// Whether inputs keep a problem's layout, its rules and its validators.

#include <optional>
#include <vector>

#include "grade/settings.h"

namespace judge {

struct Illegality {
  Diagnostic fault;
  bool is_a_validators = false;  // the input keeps the rules, and a validator refuses it
};

struct Legality {
  std::vector<std::optional<Illegality>>
      by_case;                      // in the order of the cases; none for a legal one
  std::vector<Diagnostic> skipped;  // a package's validators that cannot run here
};

// A recipe's case must have been made. Throws ProblemFault if a validator breaks down.
Legality check_legality(const Problem& problem, const std::vector<const Case*>& cases,
                        Builder& builder, const Settings& settings);

}  // namespace judge
