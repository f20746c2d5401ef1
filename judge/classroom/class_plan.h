#pragma once

#include <vector>

#include "classroom/grade_class.h"
#include "classroom/roster.h"
#include "grade/grade.h"

namespace judge {

// What a run of `grade` has to do.
struct ClassPlan {
  Roster roster;  // its hand-ins are those of the record's entries, in the same order
  ShardRecord record;
  std::vector<Diagnostic> warnings;
};

// Reads the submissions, and writes nothing. Throws InputError.
ClassPlan plan_class(const Problem& problem, const ClassRequest& request, const Catalog& languages,
                     const Progress& progress);

Submission submission_of(const HandIn& hand_in, const Problem& problem,
                         const ClassRequest& request);

}  // namespace judge
