#pragma once

#include <cstdint>

namespace judge {

// SplitMix64. The standard distributions differ between libraries; these draws do not, so a
// seed gives the same values on every machine.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
    return mixed ^ mixed >> 31;
  }

  // Returns a number in [0, count). A count of 0 stands for 2^64.
  std::uint64_t below(std::uint64_t count) { return count == 0 ? next() : next() % count; }

  // Returns a number in [least, most].
  std::int64_t between(std::int64_t least, std::int64_t most) {
    const auto first = static_cast<std::uint64_t>(least);
    return static_cast<std::int64_t>(first + below(static_cast<std::uint64_t>(most) - first + 1));
  }

  // Returns a number in [0, 1).
  double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  bool one_in(std::uint64_t count) { return below(count) == 0; }

 private:
  std::uint64_t state_;
};

}  // namespace judge
