#pragma once

// `judge remove`: takes out the cases that the user names, or those that break the problem's rules
// or validators.

#include <optional>
#include <string>
#include <vector>

#include "formats/case_changer.h"
#include "grade/settings.h"

namespace judge {

struct CaseRemoval {
  std::vector<std::string> ids;
  std::vector<ShiftedId> shifts;
  std::vector<Diagnostic> reasons;   // These say why each case was illegal.
  std::vector<Diagnostic> faults;    // These illegal cases stay, since a recipe makes them.
  std::vector<Diagnostic> warnings;  // These name emptied groups, and validators not run.
};

CaseRemoval remove_cases(const Problem& problem, const std::vector<std::string>& ids);

// Removes the illegal cases of one group, or of all. The problem's recipes need not have been made.
CaseRemoval remove_illegal_cases(Problem& problem, const std::optional<std::string>& group,
                                 Builder& builder, const Settings& settings);

}  // namespace judge
