#pragma once

// Works out what the points that a checker or an interactor gives are worth.

#include <cstddef>

#include "grade/ruling.h"

namespace judge {

// Returns the node that has the group's cases as its own, or null for a group that is yet to be
// made.
const ScoreNode* owner_of(const ScoreNode& node, std::size_t group);

// Checks the ruling's points against what the case may score, and sets its share. Points are out of
// `full_points`, or else out of what the case is worth. If they could equally be a share of the
// case, the ruling becomes a judge error that asks for `full_points`.
void settle_share(const Problem& problem, const Case& test, Ruling& ruling);

}  // namespace judge
