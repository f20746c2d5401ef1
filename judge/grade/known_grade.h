#pragma once

// Grades a solution that ships with the problem, with no more runs than its expectations need.

#include "grade/grade.h"
#include "grade/memory/memory.h"

namespace judge {

bool must_be_accepted(const KnownSolution& solution);

// Whether its time on that case bounds the time limit from below.
bool is_timed_on(const KnownSolution& solution, std::string_view case_id);

// Unless the schedule has `run_all`, grading stops at a timeout if no later case could change the
// score, or whether the solution is as expected. With `is_strict`, a surprise that would only earn
// a warning counts too. A remembered run never makes the solution fail: such a run is made again.
Grade grade_known(const Jury& jury, const KnownSolution& solution, const Candidate& candidate,
                  const Schedule& schedule, Memory& memory, bool is_strict);

// Says how a solution with this grade comes nearer to the time limit than the package's margins
// allow, if it does. One that must be too slow is run again with the longer limit.
std::optional<std::string> broken_time_margin(const Jury& jury, const KnownSolution& solution,
                                              const Candidate& candidate, const Grade& grade,
                                              const Schedule& schedule, Memory& memory);

}  // namespace judge
