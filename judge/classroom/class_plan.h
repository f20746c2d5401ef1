#pragma once

// Works out what a run of `grade` has to do, before anything is built.

#include <vector>

#include "classroom/grade_class.h"
#include "classroom/inventory.h"
#include "grade/grade.h"

namespace judge {

struct ClassPlan {
  Inventory inventory;  // Its hand-ins match `record.entries`, in the same order.
  ShardRecord record;
  std::vector<Diagnostic> warnings;
};

// Reads the submissions, and writes nothing. Throws InputError.
ClassPlan plan_class(const Problem& problem, const ClassRequest& request, const Catalog& languages,
                     const Progress& progress);

Submission submission_of(const HandIn& hand_in, const Problem& problem,
                         const ClassRequest& request);

}  // namespace judge
