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

// One run on one input, before anyone has checked its answer.
struct Attempt {
  RunResult run;
  std::optional<Failure> failure;
  Data answer;               // meaningful only with no failure; in a function problem, well formed
  std::optional<Case> pass;  // the case as this run had it, where there may be several passes
};

// Finds the answer in a run that ended well. With a type it is one value of that type, from
// a driver or from stdout; with none, it is stdout.
void read_answer(Attempt& attempt, Calling calling, std::span<const Type> types,
                 ItemBudget budget = {});

// Takes what a driver wrote for one call from the front of `bytes`. Throws MalformedValue, with
// the driver's own words if it had some.
Value take_returned(Type type, std::string_view& bytes, ItemBudget budget = {});

}  // namespace judge
