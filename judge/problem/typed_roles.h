#pragma once

// In a function problem, a validator or a checker can itself be a function over the typed values.
// This header gives their signatures and their inputs.

#include "problem/problem.h"

namespace judge {

// These return the function that a typed validator or checker must define, or nothing in a
// stdin/stdout problem. In a class problem it is a class, which is given the same calls as the
// solution.
std::optional<Function> typed_validator_of(const Problem& problem);
std::optional<Function> typed_checker_of(const Problem& problem);

// Returns the arguments of `checker` in the wire form.
Blob typed_checker_input(const Problem& problem, const Function& checker, const Case& test,
                         const Data& answer);

// Returns the objection in what a typed validator or checker returned, or "" if it has none.
std::string objection_from(const Value& returned);

}  // namespace judge
