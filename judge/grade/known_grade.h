// Grades a solution that ships with the problem, with no more runs than its expectations need.

#pragma once

#include "grade/grade.h"
#include "grade/memory/memory.h"

namespace judge {

bool must_be_accepted(const KnownSolution& solution);

// Unless the schedule has `run_all`, grading stops at a timeout if no later case could change the
// score, or whether the solution is as expected. With `is_strict`, a surprise that would only earn
// a warning counts too. A remembered run never makes the solution fail: such a run is made again.
Grade grade_known(const Jury& jury, const KnownSolution& solution, const Candidate& candidate,
                  const Schedule& schedule, Memory& memory, bool is_strict);

}  // namespace judge
