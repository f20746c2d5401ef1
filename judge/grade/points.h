#pragma once

// What the points that a checker or an interactor gives are worth.

#include <cstddef>

#include "grade/ruling.h"

namespace judge {

// By more than rounding explains.
bool is_over(double score, double most);

// The node whose own cases those of the group are; null for a group that is yet to be made.
const ScoreNode* owner_of(const ScoreNode& node, std::size_t group);

// Holds the ruling's points to what the case may score, and sets its share. Points are out
// of `full_points`, or else out of what the case is worth. Where they might as well be a share of
// the case, the ruling becomes a judge error that asks for `full_points`.
void settle_share(const Problem& problem, const Case& test, Ruling& ruling);

}  // namespace judge
