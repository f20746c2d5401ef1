#pragma once

// Adds the results of cases up to a score, by walking the problem's tree of ScoreNodes.

#include <optional>
#include <string_view>

#include "problem/problem.h"
#include "problem/results.h"

namespace judge {

// Fills in the grade's verdict, groups and score from its cases. Each case's `group` changes from
// an index into the problem's groups to one into the grade's. A group with no case in the grade is
// left out, and a group whose score is not known adds nothing to the total.
void tally(const Problem& problem, Grade& grade);

// The result of a case, or of a node of the score tree.
struct Mark {
  bool passed = false;  // The node's own rule decides, and may forgive failed cases.
  double score = 0;
  double best = 0;                     // the score of a perfect solution
  Verdict verdict = Verdict::skipped;  // The same rule decides it.
};

// Returns the mark of the named node in a tallied grade, or of the root for an empty name. Returns
// nothing if the node has no result.
std::optional<Mark> mark_of_group(const Problem& problem, const Grade& grade,
                                  std::string_view name);

// Whether the rest of a group's cases can change no score once one has failed.
bool is_lost_by_one_failure(const Problem& problem, std::size_t group);

}  // namespace judge
