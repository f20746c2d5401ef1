#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "grade/answer.h"
#include "grade/jury.h"

namespace judge {

// A built solution, with the problem and the limits under which it runs.
struct Contestant {
  const Jury& jury;
  std::shared_ptr<const Program> program;
  RunLimits limits;
  Words environment;  // It is added to that of each run.

  // Returns a run on the case that has no input yet.
  RunSpec spec_for(const Case& test) const;
  RunSpec spec_with_input(const Case& test) const;

  std::optional<Failure> failure_in(const RunResult& run) const;

  // attempt() makes one run on the case's input, and reads the answer that it gives.
  using Runner = std::function<RunResult(Box&, const RunSpec&)>;
  Attempt attempt(const Case& test, ItemBudget budget, const Runner& run = &Box::run) const;
};

}  // namespace judge
