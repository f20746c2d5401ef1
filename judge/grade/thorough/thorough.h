#pragma once

// The checks that `verify --thorough` adds, for a problem that has passed the others. Each adds its
// findings to the report, and throws as building and running the problem's programs do.

#include "grade/settings.h"
#include "problem/results.h"

namespace judge {

// Runs the solutions that must be accepted in their debug builds.
void check_under_sanitizers(const Jury& jury, Builder& builder, const Settings& settings,
                            Verification& report);

// Gives the checker damaged answers.
void probe_checker(const Jury& jury, const Settings& settings, Verification& report);

// Gives the validators damaged inputs.
void probe_validators(const Problem& problem, Builder& builder, const Settings& settings,
                      Verification& report);

// Finds the time limits under which every solution gets what is expected of it.
void measure_margins(const Jury& jury, Builder& builder, const Settings& settings,
                     Verification& report);

}  // namespace judge
