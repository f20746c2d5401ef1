#pragma once

// Library Checker and BAPCtools are written in Python, and paste numbers into programs' sources.

#include <fmt/format.h>

#include <string>

namespace judge {

// Spells a number as Python's str() does, such as 2.0 or 1e-06.
inline std::string python_real(double number) {
  const std::string text = fmt::format("{}", number);
  return text.find_first_of(".en") == std::string::npos ? text + ".0" : text;
}

}  // namespace judge
