#pragma once

#include <optional>

namespace judge {

// How an answer is compared with the expected one when there is no checker.
struct Comparison {
  enum class Mode : char {
    tokens,
    spaced_tokens,  // tokens, and the blanks between them must be the same too
    lines,
    exact,
    unordered,
  };

  Mode mode = Mode::tokens;
  // A number passes if it is within either tolerance.
  std::optional<double> absolute_tolerance;
  std::optional<double> relative_tolerance;
  bool ignore_case = false;
  int depth = 1;  // How many outer levels of a typed answer `unordered` applies to.

  bool operator==(const Comparison&) const = default;
};

}  // namespace judge
