#pragma once

#include <string_view>
#include <vector>

#include "grade/reference.h"
#include "search/generate.h"
#include "search/input_rules.h"

namespace judge {

// The note of each generated case ends with this, which is how --replace knows them from the
// others.
constexpr std::string_view generated_mark = "(generated)";

// What new cases are made with.
struct CaseMakers {
  const InputRules& rules;
  const Jury& jury;
  const Reference& reference;
  const fs::path& folder;  // Large inputs and answers wait here until they are stored.
};

// Returns the new cases that `generate` was asked for, with their answers and smallest first. It
// keeps the count and the warnings in `outcome` up to date, in case it is interrupted.
std::vector<NewCase> gather_cases(const CaseMakers& makers, const GenerateRequest& request,
                                  Builder& builder, const Settings& settings, Generation& outcome);

}  // namespace judge
