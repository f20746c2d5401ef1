#include "problem/input/number.h"

#include <algorithm>
#include <array>
#include <bit>
#include <boost/multiprecision/cpp_int.hpp>
#include <charconv>
#include <cmath>
#include <limits>
#include <numeric>
#include <stdexcept>
#include <utility>

namespace judge {
namespace {

using Big = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                          boost::multiprecision::et_off>;

constexpr std::size_t most_bits_of_a_power = 1 << 16;
// A fraction with a longer denominator is rounded to a double, or a long sum of quotients would
// take quadratic time. Every decimal of an input fits.
constexpr std::size_t most_bits_of_a_denominator = 1 << 14;
constexpr double exact_integers_end = 0x1p53;

std::size_t highest_bit(const Big& big) { return big == 0 ? 0 : msb(abs(big)); }

Big rounded_down(const Big& top, const Big& bottom) {
  const Big quotient = top / bottom;
  return quotient * bottom != top && (top < 0) != (bottom < 0) ? quotient - 1 : quotient;
}

int exponent_in(std::string_view text) {
  const std::size_t mark = text.find_first_of("eE");
  if (mark == std::string_view::npos) return 0;
  text.remove_prefix(mark + (text[mark + 1] == '+' ? 2 : 1));
  // Only a zero can have a longer exponent and still be a double.
  constexpr int farthest = 9999;
  int exponent = text.starts_with('-') ? -farthest : farthest;
  std::from_chars(text.data(), text.data() + text.size(), exponent);
  return std::clamp(exponent, -farthest, farthest);
}

int digits_after_point(std::string_view text) {
  text = text.substr(0, text.find_first_of("eE"));
  const std::size_t point = text.find('.');
  return point == std::string_view::npos ? 0 : static_cast<int>(text.size() - point - 1);
}

}  // namespace

struct Number::Fraction {
  Big top;
  Big bottom = 1;  // positive
  bool is_integer = false;

  static Fraction of_decimal(std::string_view text) {
    Fraction read;
    for (const char c : text.substr(0, text.find_first_of("eE"))) {
      if (c >= '0' && c <= '9') read.top = read.top * 10 + (c - '0');
    }
    if (text.starts_with('-')) read.top = -read.top;
    const int shift = exponent_in(text) - digits_after_point(text);
    (shift < 0 ? read.bottom : read.top) *= pow(Big(10), static_cast<unsigned>(std::abs(shift)));
    return read;
  }

  double nearest_double() const {
    // Each side is cut to a length that a long double holds.
    const auto excess = [](const Big& big) {
      return std::max(static_cast<int>(highest_bit(big)) - 128, 0);
    };
    const auto leading = [&](const Big& big) {
      return Big(abs(big) >> excess(big)).convert_to<long double>();
    };
    const long double size =
        std::ldexp(leading(top) / leading(bottom), excess(top) - excess(bottom));
    return static_cast<double>(top < 0 ? -size : size);
  }
};

Number Number::of_double(double real) {
  Number number(std::bit_cast<std::int64_t>(real));
  number.form_ = Form::real;
  return number;
}

Number Number::of_decimal(std::string_view text) { return of_fraction(Fraction::of_decimal(text)); }

Number Number::no_value() { return of_double(std::numeric_limits<double>::quiet_NaN()); }

Number Number::of_fraction(Fraction fraction) {
  using Long = std::numeric_limits<std::int64_t>;
  if (fraction.is_integer && fraction.top >= Long::min() && fraction.top <= Long::max()) {
    return Number(fraction.top.convert_to<std::int64_t>());
  }
  if (fraction.bottom != 1) {
    Big common = gcd(abs(fraction.top), abs(fraction.bottom));
    if (fraction.bottom < 0) common = -common;
    fraction.top /= common;
    fraction.bottom /= common;
    if (highest_bit(fraction.bottom) > most_bits_of_a_denominator) {
      return of_double(fraction.nearest_double());
    }
  }
  Number number(0);
  number.form_ = Form::fraction;
  number.fraction_ = std::make_shared<const Fraction>(std::move(fraction));
  return number;
}

Number::Fraction Number::as_fraction() const {
  if (form_ == Form::small) return {Big(bits_), Big(1), true};
  return form_ == Form::real ? Fraction::of_decimal(fixed_digits(nearest_double())) : *fraction_;
}

bool Number::has_value() const { return form_ != Form::real || !std::isnan(nearest_double()); }

bool Number::is_finite() const { return form_ != Form::real || std::isfinite(nearest_double()); }

bool Number::is_integer() const {
  return form_ == Form::small || (form_ == Form::fraction && fraction_->is_integer);
}

double Number::nearest_double() const {
  if (form_ == Form::small) return static_cast<double>(bits_);
  return form_ == Form::real ? std::bit_cast<double>(bits_) : fraction_->nearest_double();
}

std::string Number::text() const {
  if (form_ == Form::small) return std::to_string(bits_);
  if (!has_value()) return "undefined";
  if (form_ == Form::real) return nearest_double() == 0 ? "0" : fixed_digits(nearest_double());
  const Big& top = fraction_->top;
  const Big& bottom = fraction_->bottom;
  if (bottom == 1) return top.str();
  const std::size_t places = highest_bit(bottom);
  const Big scaled = abs(top) * pow(Big(10), static_cast<unsigned>(places));
  if (scaled % bottom != 0) return top.str() + '/' + bottom.str();
  std::string digits = Big(scaled / bottom).str();
  if (digits.size() <= places) digits.insert(0, places + 1 - digits.size(), '0');
  digits.insert(digits.size() - places, ".");
  digits.erase(digits.find_last_not_of('0') + 1);
  return top < 0 ? '-' + digits : digits;
}

std::partial_ordering Number::compare_wide(const Number& other) const {
  // Doubles are in the same order as their decimals.
  const auto is_a_double = [](const Number& number) {
    return number.form_ == Form::real ||
           (number.form_ == Form::small && std::abs(number.nearest_double()) < exact_integers_end);
  };
  if (is_a_double(*this) && is_a_double(other)) return nearest_double() <=> other.nearest_double();
  if (!is_finite()) return nearest_double() <=> 0.0;
  if (!other.is_finite()) return 0.0 <=> other.nearest_double();
  const Fraction a = as_fraction();
  const Fraction b = other.as_fraction();
  return Big(a.top * b.bottom).compare(Big(b.top * a.bottom)) <=> 0;
}

Number Number::raised_to(const Number& exponent) const {
  const auto roughly = [&] {
    return of_double(std::pow(nearest_double(), exponent.nearest_double()));
  };
  if (!is_finite() || !exponent.is_finite()) return roughly();
  const Fraction times = exponent.as_fraction();
  if (times.top % times.bottom != 0) return roughly();
  Fraction base = as_fraction();
  Big count = abs(times.top / times.bottom);
  if (times.top < 0) {
    if (base.top == 0) return no_value();
    std::swap(base.top, base.bottom);
  }
  const std::size_t bits = std::max(highest_bit(base.top), highest_bit(base.bottom));
  if (bits == 0 && count > 2) count = 2 - count % 2;
  const bool gives_integer = base.is_integer && times.is_integer && times.top >= 0;
  if (count * bits > most_bits_of_a_power) {
    const Number rough = roughly();
    return !gives_integer && rough.is_finite() ? rough : no_value();
  }
  const auto small_count = count.convert_to<unsigned>();
  return of_fraction({pow(base.top, small_count), pow(base.bottom, small_count), gives_integer});
}

Number Number::quotient_or_rest(TermKind kind, const Number& right) const {
  const bool divides = kind == TermKind::divide;
  if (right.compare(Number(0)) == 0) return no_value();
  if (form_ == Form::small && right.form_ == Form::small && right.bits_ > 0) {
    const std::int64_t rest = bits_ % right.bits_;
    return Number(divides ? bits_ / right.bits_ - (rest < 0 ? 1 : 0)
                          : rest + (rest < 0 ? right.bits_ : 0));
  }
  if (!is_finite() || !right.is_finite()) {
    return divides ? of_double(nearest_double() / right.nearest_double()) : no_value();
  }
  const Fraction a = as_fraction();
  const Fraction b = right.as_fraction();
  const bool are_integers = a.is_integer && b.is_integer;
  const Big top = a.top * b.bottom;
  const Big bottom = b.top * a.bottom;
  if (divides && !are_integers) return of_fraction({top, bottom});
  const Big quotient = rounded_down(top, bottom);
  if (divides) return of_fraction({quotient, Big(1), true});
  return of_fraction({top - quotient * bottom, a.bottom * b.bottom, are_integers});
}

Number Number::apply(TermKind kind, const Number& right) const {
  if (kind == TermKind::absolute) {
    return compare(Number(0)) < 0 ? Number(0).apply(TermKind::subtract, *this) : *this;
  }
  if (!has_value() || !right.has_value()) return no_value();
  if (kind == TermKind::least) return right.compare(*this) < 0 ? right : *this;
  if (kind == TermKind::greatest) return right.compare(*this) > 0 ? right : *this;
  if (kind == TermKind::power) return raised_to(right);
  if (kind == TermKind::divide || kind == TermKind::remainder) return quotient_or_rest(kind, right);
  const bool are_small = form_ == Form::small && right.form_ == Form::small;
  if (kind == TermKind::gcd) {
    if (are_small && bits_ >= 0 && right.bits_ >= 0) return Number(std::gcd(bits_, right.bits_));
    if (!is_integer() || !right.is_integer()) return no_value();
    return of_fraction({gcd(abs(as_fraction().top), abs(right.as_fraction().top)), Big(1), true});
  }
  const bool multiplies = kind == TermKind::multiply;
  const bool adds = kind == TermKind::add;
  if (!multiplies && !adds && kind != TermKind::subtract) {
    throw std::logic_error("an arithmetic operator has no meaning");
  }
  if (std::int64_t fitting = 0;
      are_small && !(multiplies ? __builtin_mul_overflow(bits_, right.bits_, &fitting)
                     : adds     ? __builtin_add_overflow(bits_, right.bits_, &fitting)
                                : __builtin_sub_overflow(bits_, right.bits_, &fitting))) {
    return Number(fitting);
  }
  if (!is_finite() || !right.is_finite()) {
    const double a = nearest_double();
    const double b = right.nearest_double();
    return of_double(multiplies ? a * b : a + (adds ? b : -b));
  }
  const Fraction a = as_fraction();
  const Fraction b = right.as_fraction();
  Big top = multiplies ? a.top * b.top : a.top * b.bottom + (adds ? b.top : -b.top) * a.bottom;
  return of_fraction({std::move(top), a.bottom * b.bottom, a.is_integer && b.is_integer});
}

std::string fixed_digits(double real) {
  std::array<char, 400> digits;
  char* const first = digits.data();
  return {first, std::to_chars(first, first + digits.size(), real, std::chars_format::fixed).ptr};
}

int decimals_in(std::string_view text) {
  return digits_after_point(text) + std::max(-exponent_in(text), 0);
}

}  // namespace judge
