#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include "grade/reference.h"

namespace judge {

// A legal input with the reference's answer. Throws ProblemFault, which shows the input, if the
// reference fails on it or the checker refuses that answer.
Case answered_case(const Jury& jury, const Reference& reference, const Data& input);

// A fault of the problem that this legal input brings out, with the input shown.
ProblemFault fault_on(const Problem& problem, const Data& input, std::string_view cause);

// The least index below `count` at which `stops` is true. Works in parallel, but returns or
// throws what a plain loop would.
std::optional<std::size_t> first_stop(std::size_t count, int jobs,
                                      const std::function<bool(std::size_t)>& stops);

}  // namespace judge
