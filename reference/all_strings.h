#pragma once

#include <string>
#include <utility>
#include <vector>

// Every string of the given length over the alphabet.
inline std::vector<std::string> all_strings(const std::string& alphabet, int length) {
  std::vector<std::string> strings = {""};
  for (int i = 0; i < length; ++i) {
    std::vector<std::string> longer;
    for (const std::string& start : strings) {
      for (const char letter : alphabet) longer.push_back(start + letter);
    }
    strings = std::move(longer);
  }
  return strings;
}
