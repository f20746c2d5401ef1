#pragma once

#include "formats/icpc/export/sources.h"

namespace judge::exporter {

// This says how the package judges answers. problem.yaml and the groups' files must agree with it.
struct Validation {
  bool is_custom = false;
  // If true, the problem's own checker or interactor may give a case partial credit. Each group
  // must then pass it the group's ShareRule.
  bool takes_rules = false;
  bool gives_scores = false;  // Some group pays for partial credit.
  Words flags;                // These are for the default validator.
};

// This says what partial credit on a case does in a group. Under `verdict` the group has no points
// and only the verdict counts, under `whole` the case fails, and under `share` it earns that part.
// judge_run.sh applies it.
enum class ShareRule : char { verdict, whole, share };
ShareRule share_rule_of(const Group& group);

// Writes the checker, the interactor or the comparison as an output validator, unless the format's
// default one will do. Throws InputError if it cannot.
Validation write_output_validator(Package& package, Builder& builder);

}  // namespace judge::exporter
