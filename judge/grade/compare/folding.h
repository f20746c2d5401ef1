#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "base/text.h"

namespace judge {

// Says which different bytes count as alike. This is the inner loop of comparing, so it is inline
// and takes 16 bytes a step.
struct Folding {
  bool letters = false;  // upper and lower case
  bool blanks = false;   // any blank and any other

  std::size_t alike_prefix(std::string_view left, std::string_view right) const {
    static_assert(std::endian::native == std::endian::little);
    const std::size_t size = std::min(left.size(), right.size());
    std::size_t at = 0;
    for (; at + sizeof(Block) <= size; at += sizeof(Block)) {
      const auto [low, high] =
          std::bit_cast<std::array<std::uint64_t, 2>>(folded(&left[at]) ^ folded(&right[at]));
      if (low != 0) return at + std::countr_zero(low) / 8;
      if (high != 0) return at + 8 + std::countr_zero(high) / 8;
    }
    while (at < size && folded(left[at]) == folded(right[at])) ++at;
    return at;
  }

 private:
  using Block [[gnu::vector_size(16)]] = unsigned char;

  char folded(char c) const {
    if (blanks && is_space(c)) return ' ';
    return letters ? to_lower(c) : c;
  }

  Block folded(const char* bytes) const {
    Block block{};
    std::memcpy(&block, bytes, sizeof block);
    // Subtraction wraps, so one comparison tests both ends of a range.
    if (letters) block = block - 'A' <= 'Z' - 'A' ? block | ' ' : block;
    if (blanks) block = block - '\t' <= '\r' - '\t' ? Block{} + ' ' : block;
    return block;
  }
};

}  // namespace judge
