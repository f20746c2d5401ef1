#pragma once

// Runs a solution on many cases in parallel. The results are those that running the cases one by
// one would give, including which of them are skipped, so they do not depend on the number of jobs.

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "grade/examiner.h"

namespace judge {

class RunLog;

// Any thread may call it. A total of 0 means that the total is not known.
using Progress =
    std::function<void(std::string_view activity, std::size_t done, std::size_t total)>;

// Which cases to run, and when to stop.
struct Schedule {
  std::vector<const Case*> cases;  // in the problem's order
  int jobs = 1;
  bool run_all = false;    // Go on in a group after a TLE.
  bool fail_fast = false;  // Stop at the first failure.
  bool keep_evidence = true;
  Progress progress;
  // If this is set, it is one of `cases`, and is run first. If it fails, no other case is run.
  const Case* suspect = nullptr;
  bool ends_at_timeout = false;  // After a TLE, run no further case of any group.
  RunLog* log = nullptr;         // It supplies remembered runs. With null, every run is made.
};

std::vector<const Case*> all_cases(const Problem& problem);

// Returns one result for each case of the schedule, all SKIP.
std::vector<CaseResult> skipped_results(const Schedule& schedule);

// Returns one case's result, with no evidence. The case is run unless the log remembers it.
CaseResult run_case(const Examiner& examiner, const Case& test, RunLog* log);

// Returns one result for each case of the schedule.
std::vector<CaseResult> run_cases(const Problem& problem, const Examiner& examiner,
                                  const Schedule& schedule);

}  // namespace judge
