#pragma once

// A case may override how its problem compares answers, and so may a command or one solution.

#include <optional>

#include "problem/problem.h"

namespace judge {

const Comparison& comparison_for(const Problem& problem, const Case& test);

// The tolerance is both absolute and relative. Cases with a comparison of their own change too.
void override_comparison(Problem& problem, std::optional<double> tolerance, bool ignores_case);

}  // namespace judge
