#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

// A vocabulary holds the constants that matter to a problem, which random draws would seldom hit.
struct Vocabulary {
  std::vector<std::string> words;     // The words are sorted and distinct.
  std::vector<std::int64_t> numbers;  // The numbers are sorted, distinct and not negative.
};

// Collects the quoted text and the numbers from rules, or from a program in any language. The
// result only steers draws, so a misreading costs nothing but a useless word.
Vocabulary vocabulary_in(std::string_view source);

}  // namespace judge
