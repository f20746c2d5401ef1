#pragma once

// Quotes the constraints that a problem states only in words.

#include <string>

#include "problem/problem.h"

namespace judge {

// Returns a paragraph that lists those constraints and warns that a drawn input may break them. It
// ends with a newline, and is empty if the problem has none.
std::string unchecked_constraints_text(const Problem& problem);

}  // namespace judge
