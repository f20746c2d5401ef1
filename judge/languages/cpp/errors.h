#pragma once

// Words the error for a C++ source that no attempt of a function problem could build.

#include "languages/build_plan.h"

namespace judge {

// Whether the compiler found fault with the source before it came to the driver.
bool has_errors_of_the_author(const std::string& output);

// Whether the driver, or the linker, found neither a function that fits nor a main.
bool has_nothing_to_call(const Failures& failures);

// Returns the error for a source with nothing to call, which shows what to declare.
std::string nothing_to_call_error(const BuildGoal& goal);

std::string explain_cpp(const Failures& failures, const BuildGoal& goal);

}  // namespace judge
