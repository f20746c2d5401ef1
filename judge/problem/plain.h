#pragma once

// The plain form writes typed values as lines of text, which a program in any language can read and
// print. The manual's page on solutions defines it.

#include <span>
#include <string>
#include <string_view>

#include "problem/item_budget.h"
#include "problem/value.h"

namespace judge {

// Returns false if a string or a char in the value holds a line break.
bool fits_plain(const Value& value);

// Every value must pass fits_plain().
std::string to_plain(std::span<const Type> types, const Values& values);

// Forgives CRLF, a missing last newline, and blanks wherever they cannot be part of a value.
// Throws MalformedValue.
Values from_plain(std::span<const Type> types, std::string_view text, ItemBudget budget = {});

}  // namespace judge
