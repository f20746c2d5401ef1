#pragma once

// A statement and its samples as solvers are to see them.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problem/problem.h"

namespace judge {

// The sample as an ICPC package's files for display have it; none if it has no such files.
std::optional<Case> stand_in_for(const Problem& problem, const Case& sample);

// The samples that the statement has, each replaced by its stand-in if it has one.
std::vector<Case> shown_samples(const Problem& problem);

}  // namespace judge
