#include "base/units.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <initializer_list>

#include "base/text.h"

namespace judge {
namespace {

struct Unit {
  std::string_view spellings;
  double size;
};

std::optional<std::int64_t> parse_quantity(std::string_view text, std::initializer_list<Unit> units,
                                           double most) {
  text = trim(text);
  double number = 0;
  const auto [rest, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc()) return std::nullopt;
  const std::string name = to_lower(trim({rest, text.end()}));
  for (const Unit& unit : units) {
    const double amount = std::round(number * unit.size);
    if (std::ranges::count(split_words(unit.spellings), name) > 0 && amount >= 1 &&
        amount <= most) {
      return static_cast<std::int64_t>(amount);
    }
  }
  return std::nullopt;
}

std::string with_unit(double amount, int decimals, std::string_view unit) {
  const double scale = std::pow(10, decimals);
  return fmt::format("{} {}", std::round(amount * scale) / scale, unit);
}

}  // namespace

std::optional<Duration> parse_duration(std::string_view text) {
  constexpr double one_day = 86'400e6;
  const auto count = parse_quantity(text,
                                    {{"ms msec millisecond milliseconds", 1e3},
                                     {"s sec secs second seconds", 1e6},
                                     {"min minute minutes", 60e6}},
                                    one_day);
  return count ? std::optional(Duration(*count)) : std::nullopt;
}

std::optional<Bytes> parse_bytes(std::string_view text) {
  constexpr double one_tebibyte = 0x1p40;
  const auto count = parse_quantity(text,
                                    {{"b byte bytes", 1},
                                     {"k kb kib kilobytes", 0x1p10},
                                     {"m mb mib megabytes", 0x1p20},
                                     {"g gb gib gigabytes", 0x1p30}},
                                    one_tebibyte);
  return count ? std::optional(Bytes{static_cast<std::uint64_t>(*count)}) : std::nullopt;
}

std::string format_duration(Duration duration) {
  const double ms = in_milliseconds(duration);
  if (ms >= 999.5) return with_unit(ms / 1000, 2, "s");
  return with_unit(ms, ms < 10 ? 1 : 0, "ms");
}

std::string format_bytes(Bytes bytes) {
  const auto count = static_cast<double>(bytes.count);
  if (count >= 0x1p30) return with_unit(count / 0x1p30, 2, "GiB");
  if (count >= 0x1p20) return with_unit(count / 0x1p20, 1, "MiB");
  if (count >= 0x1p10) return with_unit(count / 0x1p10, 0, "KiB");
  return with_unit(count, 0, "B");
}

}  // namespace judge
