#pragma once

// Taking cases out of a problem: those named, or those that break its rules or validators.

#include <optional>
#include <string>
#include <vector>

#include "formats/case_changer.h"
#include "grade/settings.h"

namespace judge {

struct CaseRemoval {
  std::vector<std::string> ids;
  std::vector<ShiftedId> shifts;
  std::vector<Diagnostic> reasons;   // why each case was illegal
  std::vector<Diagnostic> faults;    // illegal cases that stay, since a recipe makes them
  std::vector<Diagnostic> warnings;  // validators that were not run
};

CaseRemoval remove_cases(const Problem& problem, const std::vector<std::string>& ids);

// Of one group, or of all. The problem is as it was loaded.
CaseRemoval remove_illegal_cases(Problem& problem, const std::optional<std::string>& group,
                                 Builder& builder, const Settings& settings);

}  // namespace judge
