#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "grade/compare/number.h"

namespace judge {

// A summary of one item in an answer whose order is free. Two items can match only if their shapes
// are the same and their numbers are near. If they have no numbers, equal shapes are enough.
struct Outline {
  std::string shape;            // everything but the numbers, including how many there are
  std::vector<double> numbers;  // All are finite.
};

// An item for which the other side has no partner left.
struct Unpaired {
  bool is_expected = false;
  std::size_t index = 0;
};

using ItemsMatch = std::function<bool(std::size_t expected, std::size_t got)>;

// Returns nothing if the items can be paired one to one. Nearness is not transitive, so this is a
// bipartite matching: neither sorting nor taking the first partner that fits would be right.
std::optional<Unpaired> find_unpaired(const std::vector<Outline>& expected,
                                      const std::vector<Outline>& got, const Tolerance& tolerance,
                                      const ItemsMatch& match);

}  // namespace judge
