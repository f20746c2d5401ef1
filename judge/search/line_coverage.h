#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "grade/jury.h"

namespace judge {

// Returns the lines of the reference's main file that none of the cases runs, as gcov reports them.
// The cases should be in order of size. Returns none if the lines cannot be counted on every case.
std::optional<std::vector<int>> lines_not_run(const Jury& jury, std::span<const Case> cases,
                                              Builder& builder);

// Reads the output of `gcov --stdout`, and returns the lines of `source` that never ran.
std::vector<int> lines_not_run_in(std::string_view report, std::string_view source);

}  // namespace judge
