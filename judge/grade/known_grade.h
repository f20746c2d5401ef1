#pragma once

// Grades a solution that ships with the problem, and holds it to what is expected of it.

#include "grade/grade.h"
#include "grade/memory/memory.h"

namespace judge {

bool must_be_accepted(const KnownSolution& solution);

// Unless the schedule has `run_all`, it stops at a timeout where no later case could change the
// score, or whether the solution is as expected. With `is_strict`, a surprise that would only be
// warned of counts too. No remembered run makes the solution fail: such a run is made again.
Grade grade_known(const Jury& jury, const KnownSolution& solution, const Candidate& candidate,
                  const Schedule& schedule, Memory& memory, bool is_strict);

}  // namespace judge
