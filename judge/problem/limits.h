#pragma once

#include "base/units.h"

namespace judge {

struct Limits {
  Duration time = std::chrono::seconds(2);  // CPU time, all threads together
  Bytes memory = mebibytes(256);            // resident
  Bytes output = mebibytes(64);

  bool operator==(const Limits&) const = default;
};

// The limits that a problem asks for its compilers. They apply only where they exceed the usual
// ones.
struct CompileLimits {
  Duration time{};
  Bytes memory;
};

}  // namespace judge
