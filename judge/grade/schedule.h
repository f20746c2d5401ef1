#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "grade/examiner.h"

namespace judge {

class RunLog;

// Called from any thread. A total of 0 is not known.
using Progress =
    std::function<void(std::string_view activity, std::size_t done, std::size_t total)>;

struct Schedule {
  std::vector<const Case*> cases;  // in the problem's order
  int jobs = 1;
  bool run_all = false;    // go on in a group after a TLE
  bool fail_fast = false;  // stop at the first failure
  bool keep_evidence = true;
  Progress progress;
  const Case* suspect = nullptr;  // one of `cases`, run first; if it fails, no other is run
  bool ends_at_timeout = false;   // no case of any group is run after a TLE
  RunLog* log = nullptr;          // gives the runs that are remembered; null: every run is made
};

std::vector<const Case*> all_cases(const Problem& problem);

// One result for each case of the schedule, all SKIP.
std::vector<CaseResult> skipped_results(const Schedule& schedule);

// One case's result, with no evidence. It is run unless there is a log that remembers it.
CaseResult run_case(const Examiner& examiner, const Case& test, RunLog* log);

// Runs the cases in parallel, and returns what running them one by one would have.
std::vector<CaseResult> run_cases(const Problem& problem, const Examiner& examiner,
                                  const Schedule& schedule);

}  // namespace judge
