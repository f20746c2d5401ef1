#pragma once

#include <optional>
#include <string>

#include "model/problem.h"
#include "model/results.h"

namespace judge {

// "AC", "TLE or RE", "partial".
std::string expectation_name(const Expectation& expectation);

// How the grade falls short of what is expected; none if it does not.
std::optional<std::string> disappointment(const Expectation& expectation, const Grade& grade);

}  // namespace judge
