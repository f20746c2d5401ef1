#pragma once

#include <optional>
#include <span>
#include <string>

#include "compile/program.h"
#include "grade/failure.h"
#include "problem/data.h"
#include "problem/item_budget.h"
#include "problem/problem.h"

namespace judge {

// One run of a solution on one input, before its answer has been checked.
struct Attempt {
  RunResult run;
  std::optional<Failure> failure;
  Data answer;               // Valid only with no failure. A typed answer is then well formed.
  std::optional<Case> pass;  // In a multi-pass problem, the case as this pass had it.
};

// Fills in the answer of a run that ended well. If `types` is empty, the answer is stdout.
// Otherwise it is one value of that type, from a driver or from stdout, and a malformed one sets
// the failure.
void read_answer(Attempt& attempt, Calling calling, std::span<const Type> types,
                 ItemBudget budget = {});

// Takes what a driver wrote for one call from the front of `bytes`. Throws MalformedValue, with the
// driver's own message if it wrote one.
Value take_returned(Type type, std::string_view& bytes, ItemBudget budget = {});

}  // namespace judge
