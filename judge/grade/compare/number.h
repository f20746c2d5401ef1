#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "problem/comparison.h"

namespace judge {

// Reads a decimal number of any length, piece by piece, in constant memory. It takes "-1", "+.5"
// and "2.E-3", but not "nan", "inf" or "0x10".
class NumberReader {
 public:
  void feed(std::string_view piece);

  // Returns nothing if what was fed is not a number, and infinity if it is too large to hold.
  std::optional<long double> value() const;

 private:
  enum class Part : char { sign, whole, fraction, exponent_sign, exponent, invalid };

  void take(char c);
  void take_digit(char digit);

  Part part_ = Part::sign;
  bool negative_ = false;
  bool has_digit_ = false;  // in the mantissa or, once that has ended, in the exponent
  bool negative_exponent_ = false;
  std::string digits_;      // the leading significant digits
  std::int64_t scale_ = 0;  // the power of ten of the last of them
  std::int64_t exponent_ = 0;
};

// Reads a whole token as NumberReader does, and rounds it to a finite double.
std::optional<double> approximate_number(std::string_view token);

// How far a number may be from the expected one. An error of exactly the tolerance passes.
class Tolerance {
 public:
  // Returns nothing if the comparison sets neither tolerance.
  static std::optional<Tolerance> of(const Comparison& comparison);

  Tolerance(double absolute, double relative) : absolute_(absolute), relative_(relative) {}

  bool accepts(double expected, double got) const;
  bool accepts(const NumberReader& expected, const NumberReader& got) const;
  bool accepts(std::string_view expected, std::string_view got) const;

  // Returns a distance beyond which nothing matches `number`. Both ends of that span rise with
  // `number`, so a sorted list can be searched for it.
  double reach(double number) const;

 private:
  template <typename Real>
  Real allowed_error(Real expected) const;
  template <typename Real>
  bool is_near(Real expected, Real got) const;

  double absolute_;
  double relative_;
};

}  // namespace judge
