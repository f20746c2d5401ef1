#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "problem/interval.h"
#include "problem/pattern.h"

namespace judge {

// The structure of a pattern, over bytes.
struct PatternTree {
  enum class Kind : char { byte, sequence, choice, repeat };

  Kind kind = Kind::sequence;
  std::string bytes;               // A `byte` node matches any one of these.
  std::vector<PatternTree> parts;  // A `repeat` node has exactly one part.
  std::size_t least = 0;
  std::optional<std::size_t> most;
};

// A class stands for its printable ASCII members, unless it names others or has no such member.
// Assertions such as \b are left out, so a string from the tree must still be matched.
PatternTree parse_pattern(const Pattern& pattern);

}  // namespace judge
