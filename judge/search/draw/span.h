#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

namespace judge {

// A Wide holds every 64-bit integer exactly, and has infinities for the bounds that nobody stated.
using Wide = long double;
constexpr Wide boundless = std::numeric_limits<Wide>::infinity();

// The values that something may still take.
struct Span {
  Wide least = -boundless;
  Wide most = boundless;

  static constexpr Span of(Wide value) { return {value, value}; }
  static constexpr Span none() { return {boundless, -boundless}; }

  bool is_empty() const { return !(least <= most); }
  bool is_point() const { return least == most; }
  bool has(Wide value) const { return least <= value && value <= most; }
  Wide nearest(Wide value) const { return std::max(least, std::min(value, most)); }
  Span whole() const { return {std::ceil(least), std::floor(most)}; }
  bool operator==(const Span&) const = default;

  Span operator&(Span other) const {
    return {std::max(least, other.least), std::min(most, other.most)};
  }
  Span operator|(Span other) const {
    if (is_empty() || other.is_empty()) return is_empty() ? other : *this;
    return {std::min(least, other.least), std::max(most, other.most)};
  }
  Span operator-() const { return {-most, -least}; }
  Span operator+(Span other) const { return {least + other.least, most + other.most}; }
  Span operator-(Span other) const { return *this + -other; }

  Span operator*(Span other) const {
    const auto times = [](Wide a, Wide b) { return a == 0 || b == 0 ? 0 : a * b; };
    const auto [low, high] = std::minmax({times(least, other.least), times(least, other.most),
                                          times(most, other.least), times(most, other.most)});
    return {low, high};
  }

  // The quotient is unbounded if the divisor may be 0.
  Span operator/(Span other) const {
    if (other.has(0)) return {};
    if (other.most < 0) return -(*this / -other);
    return {least / (least < 0 ? other.least : other.most),
            most / (most < 0 ? other.most : other.least)};
  }
};

}  // namespace judge
