#pragma once

#include <gtest/gtest.h>

#include "base/text.h"

namespace judge {

inline testing::AssertionResult says(std::string_view text, std::string_view part) {
  if (contains(text, part)) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "\"" << part << "\" is not in:\n" << text;
}

// Encodes ASCII text as UTF-16 with a byte-order mark.
inline std::string as_utf16(std::string_view text, bool big_endian = false) {
  std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
  for (const char c : text) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

}  // namespace judge
