#pragma once

#include <cstddef>

namespace judge {

// How many runs of solutions one command made, and how many it took from earlier commands.
struct RunCounts {
  std::size_t made = 0;
  std::size_t remembered = 0;
};

}  // namespace judge
