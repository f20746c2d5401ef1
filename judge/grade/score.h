#pragma once

#include <optional>
#include <string_view>

#include "problem/problem.h"
#include "problem/results.h"

namespace judge {

// Fills in the grade's verdict, groups and score from its cases, whose `group` it changes from
// the problem's index to the grade's. A group with no case in the grade is left out. The grade's
// score counts nothing for a group whose score is not known.
void tally(const Problem& problem, Grade& grade);

// The result of a case, or of a node of the score tree.
struct Mark {
  bool passed = false;  // by the node's own rule, which may forgive failed cases
  double score = 0;
  double best = 0;
  Verdict verdict = Verdict::skipped;  // by that rule too
};

// For the named node of a tallied grade, or with no name for all; none if it has no result.
std::optional<Mark> mark_of_group(const Problem& problem, const Grade& grade,
                                  std::string_view name);

// Whether the rest of a group's cases can change no score once one has failed.
bool is_lost_by_one_failure(const Problem& problem, std::size_t group);

}  // namespace judge
