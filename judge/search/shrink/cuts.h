#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace judge {

// A cut is a range of items to remove from a sequence.
struct Cut {
  std::size_t first = 0;
  std::size_t count = 0;

  template <typename Sequence>
  void remove_from(Sequence& sequence) const {
    if (first >= sequence.size()) return;
    const auto begin = sequence.begin() + static_cast<std::ptrdiff_t>(first);
    const bool reaches_end = first + count >= sequence.size();
    sequence.erase(begin,
                   reaches_end ? sequence.end() : begin + static_cast<std::ptrdiff_t>(count));
  }
};

// Returns the whole sequence, its halves, its quarters and so on down to single items, as in delta
// debugging. Where a size would give too many cuts, only the two at the ends are returned.
std::vector<Cut> cuts_of(std::size_t length);

// Returns numbers to try in place of `number`. The first is `origin`, each next one is half as far
// from `number`, and the last is its neighbour.
std::vector<std::int64_t> steps_towards(std::int64_t origin, std::int64_t number);

}  // namespace judge
