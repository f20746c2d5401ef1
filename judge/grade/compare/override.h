#pragma once

// Changes how a problem compares answers, for one command or for one solution.

#include <optional>

#include "problem/problem.h"

namespace judge {

// The tolerance is both absolute and relative. Cases with a comparison of their own change too.
void override_comparison(Problem& problem, std::optional<double> tolerance, bool ignores_case);

}  // namespace judge
