#pragma once

// Settles a problem's time limit, which an ICPC package may leave to be derived from its solutions.

#include <map>

#include "grade/settings.h"

namespace judge {

using GradesByPath = std::map<fs::path, Grade>;

// Puts the user's limits in place of the problem's own. If neither gives a time limit, it is
// derived by the problem's rule from how long its solutions take on this model of processor. That
// grades them, from remembered runs where possible, and adds a warning if none can be timed.
// `accepted` gets the grades that are as expected and well within the limit.
void settle_limits(Problem& problem, Builder& builder, const Settings& settings,
                   GradesByPath* accepted = nullptr);

// Returns the slowest run times the multiplier, rounded up to whole steps.
Duration time_limit_for(const TimeLimitRule& rule, Duration slowest);

}  // namespace judge
