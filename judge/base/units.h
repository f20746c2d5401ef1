#pragma once

#include <chrono>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace judge {

using Duration = std::chrono::microseconds;

struct Bytes {
  std::uint64_t count = 0;

  constexpr std::uint64_t kib() const { return (count + 1023) / 1024; }
  auto operator<=>(const Bytes&) const = default;
  constexpr Bytes operator+(Bytes other) const { return {count + other.count}; }
};

constexpr Bytes kibibytes(std::uint64_t count) { return {count << 10}; }
constexpr Bytes mebibytes(std::uint64_t count) { return {count << 20}; }

constexpr double in_milliseconds(Duration duration) {
  return static_cast<double>(duration.count()) / 1000;
}

// Parses a positive number with a unit, such as "2s", "1.5 s" or "2000ms". A bare number is
// ambiguous, so it is refused.
std::optional<Duration> parse_duration(std::string_view text);

// Parses a positive number with a unit, such as "256MiB", "256 MB" or "256M". All units are powers
// of 1024.
std::optional<Bytes> parse_bytes(std::string_view text);

// These round for people to read, as in "0.7 ms", "1.25 s" and "1.2 MiB".
std::string format_duration(Duration duration);
std::string format_bytes(Bytes bytes);

class Stopwatch {
 public:
  Duration elapsed() const {
    return std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now() - start_);
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace judge
