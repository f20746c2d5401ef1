#pragma once

#include <vector>

#include "search/explore/search.h"

namespace judge {

constexpr std::size_t most_cases_of_a_suite = 150;

struct Chosen {
  Found found;
  bool is_planned =
      false;  // If the reference fails on it, the problem is at fault and not the search.
};

// Chooses a suite from what a search has tried. At each scale, the planned styles, the holders of
// each kind of record and the inputs that add most behaviours take turns, until the suite has its
// share of cases or of bytes. Where an input may hold many tests, small ones are packed together.
std::vector<Chosen> choose_suite(const InputRules& rules, const InputSearch& search);

}  // namespace judge
