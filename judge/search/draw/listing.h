#pragma once

#include <functional>
#include <string>

#include "search/draw/space.h"

namespace judge {

constexpr Wide most_listed_candidates = 1'000'000;

struct SpaceSize {
  Wide count = 0;
  bool is_complete = true;  // This is false if counting stopped early.
  std::string unbounded;    // This says why there is no count at all, such as "n has no range".

  bool is_at_most(Wide limit) const;
  // Returns text such as "65,536 inputs" or "more than 3.5e20 inputs". The space must be bounded.
  std::string text() const;
};

// Returns text such as "65,536" or "1.1e20".
std::string count_in_words(Wide count);

// Counts the inputs from the bounds, so the count may include some that list_inputs() leaves out.
SpaceSize size_of(const Space& space);

// Visits each input that meets the rules once. The space must be small.
void list_inputs(const Space& space, const std::function<void(const Table&)>& visit);

}  // namespace judge
