#pragma once

#include <cstddef>

namespace judge {

// The runs of solutions on cases that one command needed.
struct RunCounts {
  std::size_t made = 0;
  std::size_t remembered = 0;
};

}  // namespace judge
