#pragma once

#include <map>

#include "grade/settings.h"

namespace judge {

// Puts the user's limits in place of the problem's own. A time limit that neither gives comes by
// the problem's rule from how long its own solutions take on this model of processor, so this
// grades them, by remembered runs where it can. Adds a warning if none can be timed. `accepted`
// gets the grades that are as expected and well within the limit.
using GradesByPath = std::map<fs::path, Grade>;
void settle_limits(Problem& problem, Builder& builder, const Settings& settings,
                   GradesByPath* accepted = nullptr);

// The slowest run times the multiplier, rounded up to whole steps.
Duration time_limit_for(const TimeLimitRule& rule, Duration slowest);

}  // namespace judge
