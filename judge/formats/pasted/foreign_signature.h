#pragma once

#include <string_view>

#include "problem/type.h"

namespace judge {

// Reads a signature as a problem.yaml, C++, Java or annotated Python spells it. What follows it,
// such as a brace, is ignored. Throws InputError, with no place.
Function parse_foreign_signature(std::string_view text);

// Reads one method of a class in the same way. A method may return nothing and change nothing.
Function parse_foreign_method(std::string_view text);

}  // namespace judge
