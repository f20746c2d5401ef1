#pragma once

// The exact arithmetic of rules. Integers never overflow, and a double stands for the decimal that
// an input writes for it, so 0.1 + 0.2 is 0.3.

#include <compare>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "problem/input/operators.h"

namespace judge {

class Number {
 public:
  struct Fraction;

  explicit Number(std::int64_t integer) : bits_(integer) {}

  // The Number stands for the decimal that fixed_digits() gives.
  static Number of_double(double real);
  // The text must be one that std::from_chars reads as a finite double.
  static Number of_decimal(std::string_view text);
  // The result of a division by zero, or of too large a power. No comparison with it holds.
  static Number no_value();

  bool has_value() const;
  // Whether the number is of an integer type. The double 2.0 is not.
  bool is_integer() const;
  // Returns nothing unless the number is an integer within 64 bits.
  std::optional<std::int64_t> small_integer() const {
    return form_ == Form::small ? std::optional(bits_) : std::nullopt;
  }
  double nearest_double() const;
  // Returns text such as "12", "0.25" or "1/3". Two numbers that have values are equal if and only
  // if their texts are.
  std::string text() const;

  std::partial_ordering compare(const Number& other) const {
    if (form_ == Form::small && other.form_ == Form::small) return bits_ <=> other.bits_;
    return compare_wide(other);
  }

  // `kind` must be of the arithmetic family. An operator with one operand ignores `right`.
  Number apply(TermKind kind, const Number& right) const;

 private:
  enum class Form : char { small, real, fraction };

  static Number of_fraction(Fraction fraction);
  Fraction as_fraction() const;
  bool is_finite() const;
  std::partial_ordering compare_wide(const Number& other) const;
  Number raised_to(const Number& exponent) const;
  Number quotient_or_rest(TermKind kind, const Number& right) const;

  std::int64_t bits_;  // a small integer, or the bits of a double
  Form form_ = Form::small;
  std::shared_ptr<const Fraction> fraction_;
};

// Writes the fewest digits that read back as the same double, with no exponent.
std::string fixed_digits(double real);

// Counts the digits after the point in a decimal, and those that a negative exponent moves behind
// it.
int decimals_in(std::string_view text);

}  // namespace judge
