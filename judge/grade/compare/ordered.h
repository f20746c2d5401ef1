#pragma once

#include <cstdint>
#include <optional>

#include "base/blob.h"
#include "problem/comparison.h"

namespace judge {

// Where two texts first differ, as an offset into each.
struct Mismatch {
  std::uint64_t expected = 0;
  std::uint64_t got = 0;
};

// Walks both texts in step, in constant memory. It treats the mode `unordered` as `lines`.
std::optional<Mismatch> first_mismatch(const Blob& expected, const Blob& got,
                                       const Comparison& comparison);

}  // namespace judge
