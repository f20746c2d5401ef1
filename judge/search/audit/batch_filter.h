#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "search/audit/suspect_runner.h"

namespace judge {

// Calls a mutant's function on many inputs in one process, to find the few inputs that deserve a
// run of their own. The filter decides no verdict. The function must keep no state between calls.
class BatchFilter {
 public:
  // The inputs are in the wire form.
  BatchFilter(const SuspectRunner& runner, std::span<const Data> inputs);

  // Returns, for each input, whether the mutant was seen to give the unmutated program's answer.
  // The run's CPU time is added to `cost`.
  std::vector<bool> agreements(const Suspect& mutant, Duration& cost) const;

 private:
  std::vector<std::string> answers(const Program& program, const Words& selector,
                                   Duration time_limit, Duration& cost) const;

  const Problem& problem_;
  std::size_t count_;
  Blob inputs_;
  Duration usual_time_{};
  std::vector<std::string> usual_answers_;
};

}  // namespace judge
