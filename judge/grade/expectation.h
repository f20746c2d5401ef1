#pragma once

#include <optional>
#include <string>
#include <vector>

#include "problem/problem.h"
#include "problem/results.h"

namespace judge {

// "AC", "TLE or RE", "partial".
std::string expectation_name(const Expectation& expectation);

// How the grade falls short of what is expected; none if it does not.
std::optional<std::string> unmet_expectation(const Problem& problem, const KnownSolution& solution,
                                             const Grade& grade);

// A case that breaks a rule which is met all the same, by the overall verdict.
std::optional<std::string> forgiven_surprise(const Problem& problem, const KnownSolution& solution,
                                             const Grade& grade);

// Whether no verdicts of the cases that were skipped could change whether the solution is as
// expected. If `is_strict`, they must also be unable to add a forgiven surprise.
bool is_settled(const Problem& problem, const KnownSolution& solution, const Grade& grade,
                bool is_strict);

// Whether the cases after a group's first TLE could still show that it is not as expected.
bool needs_every_case(const KnownSolution& solution);

}  // namespace judge
