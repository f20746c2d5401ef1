#pragma once

#include <string>

namespace judge {

// Returns, in order, the characters that words such as "lowercase English letters, digits and '_'"
// allow. The result is empty if any word is not understood.
std::string alphabet_in(const std::string& words);

// Writes the characters as an RE2 class, such as [0-9_a-z].
std::string class_of_characters(const std::string& alphabet);

}  // namespace judge
