#include "grade/compare/number.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <limits>

#include "base/text.h"

namespace judge {
namespace {

constexpr double double_epsilon = std::numeric_limits<double>::epsilon();

// This is the quick way. It gives up on a plus sign, and on what a double cannot hold.
std::optional<double> ordinary_number(std::string_view token) {
  double number = 0;
  const auto [end, error] = std::from_chars(token.begin(), token.end(), number);
  if (error != std::errc() || end != token.end() || !std::isfinite(number)) return std::nullopt;
  return number;
}

NumberReader read_number(std::string_view token) {
  NumberReader reader;
  reader.feed(token);
  return reader;
}

}  // namespace

void NumberReader::feed(std::string_view piece) {
  for (const char c : piece) {
    if (part_ == Part::invalid) return;
    take(c);
  }
}

void NumberReader::take(char c) {
  const bool is_sign = c == '+' || c == '-';
  if (is_digit(c)) {
    take_digit(c);
  } else if (is_sign && part_ == Part::sign) {
    negative_ = c == '-';
    part_ = Part::whole;
  } else if (is_sign && part_ == Part::exponent_sign) {
    negative_exponent_ = c == '-';
    part_ = Part::exponent;
  } else if (c == '.' && part_ <= Part::whole) {
    part_ = Part::fraction;
  } else if (to_lower(c) == 'e' && part_ <= Part::fraction && has_digit_) {
    has_digit_ = false;
    part_ = Part::exponent_sign;
  } else {
    part_ = Part::invalid;
  }
}

void NumberReader::take_digit(char digit) {
  constexpr std::size_t most_digits = 48;
  constexpr std::int64_t most_exponent = 1'000'000'000'000'000;
  has_digit_ = true;
  if (part_ >= Part::exponent_sign) {
    part_ = Part::exponent;
    exponent_ = std::min(exponent_ * 10 + (digit - '0'), most_exponent);
    return;
  }
  part_ = std::max(part_, Part::whole);
  if (part_ == Part::fraction) --scale_;
  if (digits_.size() == most_digits) {
    ++scale_;
  } else if (digit != '0' || !digits_.empty()) {
    digits_ += digit;
  }
}

std::optional<long double> NumberReader::value() const {
  if (part_ == Part::invalid || !has_digit_) return std::nullopt;
  const std::string text = fmt::format("{}0{}e{}", negative_ ? "-" : "", digits_,
                                       scale_ + (negative_exponent_ ? -exponent_ : exponent_));
  return std::strtold(text.c_str(), nullptr);
}

std::optional<double> approximate_number(std::string_view token) {
  if (const auto number = ordinary_number(token)) return number;
  const auto number = read_number(token).value();
  if (!number) return std::nullopt;
  constexpr long double most = std::numeric_limits<double>::max();
  return static_cast<double>(std::clamp(*number, -most, most));
}

std::optional<Tolerance> Tolerance::of(const Comparison& comparison) {
  if (!comparison.absolute_tolerance && !comparison.relative_tolerance) return std::nullopt;
  return Tolerance(comparison.absolute_tolerance.value_or(0),
                   comparison.relative_tolerance.value_or(0));
}

template <typename Real>
Real Tolerance::allowed_error(Real expected) const {
  return std::max<Real>(absolute_, relative_ * std::abs(expected));
}

// Both numbers and the tolerance were rounded to binary, which must not fail an answer that is
// just on the edge in decimal.
template <typename Real>
bool Tolerance::is_near(Real expected, Real got) const {
  if (!std::isfinite(expected) || !std::isfinite(got)) return false;
  const Real allowed = allowed_error(expected) * (1 + 2 * double_epsilon);
  const Real rounding =
      std::numeric_limits<Real>::epsilon() * std::max(std::abs(expected), std::abs(got));
  return std::abs(expected - got) <= allowed + std::min(rounding, allowed);
}

bool Tolerance::accepts(double expected, double got) const {
  return expected == got || (std::isnan(expected) && std::isnan(got)) || is_near(expected, got);
}

bool Tolerance::accepts(const NumberReader& expected, const NumberReader& got) const {
  const auto expected_number = expected.value();
  const auto got_number = got.value();
  return expected_number && got_number && is_near(*expected_number, *got_number);
}

bool Tolerance::accepts(std::string_view expected, std::string_view got) const {
  const auto left = ordinary_number(expected);
  const auto right = ordinary_number(got);
  // Doubles settle all but the close calls.
  if (left && right &&
      std::abs(*left - *right) + 4 * double_epsilon * (std::abs(*left) + std::abs(*right)) <
          allowed_error(*left)) {
    return true;
  }
  return accepts(read_number(expected), read_number(got));
}

double Tolerance::reach(double number) const {
  if (relative_ > 0.25) return std::numeric_limits<double>::infinity();
  return 3 * allowed_error(number) + 4 * double_epsilon * std::abs(number) +
         std::numeric_limits<double>::min();
}

}  // namespace judge
