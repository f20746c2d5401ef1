#pragma once

// Compares the grade of a solution that ships with the problem with what is expected of it.

#include <optional>
#include <string>
#include <vector>

#include "problem/problem.h"
#include "problem/results.h"

namespace judge {

// Returns text such as "AC", "TLE or RE" or "partial".
std::string expectation_name(const Expectation& expectation);

// Says how the grade differs from what is expected, if it does.
std::optional<std::string> unmet_expectation(const Problem& problem, const KnownSolution& solution,
                                             const Grade& grade);

// Describes a case whose verdict breaks the first expectation, where the overall verdict meets it
// all the same. That earns a warning.
std::optional<std::string> forgiven_surprise(const Problem& problem, const KnownSolution& solution,
                                             const Grade& grade);

// Whether the skipped cases could not change whether the solution is as expected, whatever their
// verdicts. If `is_strict`, they must also be unable to add a forgiven surprise.
bool is_settled(const Problem& problem, const KnownSolution& solution, const Grade& grade,
                bool is_strict);

// Whether the cases after a group's first TLE could still show that the solution is not as
// expected.
bool needs_every_case(const KnownSolution& solution);

}  // namespace judge
