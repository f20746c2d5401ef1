#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "problem/type.h"

namespace judge {

struct Value;
using Values = std::vector<Value>;

// An argument or an answer. Both `int` and `long` are held as int64_t.
struct Value {
  std::variant<bool, char, std::int64_t, double, std::string, Values, std::monostate> data;

  template <typename T>
  bool is() const {
    return std::holds_alternative<T>(data);
  }
  template <typename T>
  const T& as() const {
    return std::get<T>(data);
  }
  bool is_null() const { return is<std::monostate>(); }
  const Values& items() const { return as<Values>(); }

  bool operator==(const Value& other) const;
  bool operator<(const Value& other) const;
};

// Null stands for a missing child in a tree, or for what a void method returns.
inline Value null_value() { return {std::monostate()}; }

// Thrown for bytes that do not hold values of the wanted types.
class MalformedValue : public std::runtime_error {
 public:
  explicit MalformedValue(const std::string& cause, int line = 0)
      : std::runtime_error(cause), line_(line) {}

  int line() const { return line_; }

 private:
  int line_;
};

// Reads the whole text as one scalar: a decimal number, `true` or `false`, one ASCII character, or
// a string.
std::optional<Value> parse_scalar(Scalar scalar, std::string_view text);

// Writes the fewest digits that read back as the same double.
std::string format_real(double real);

// Writes the value on one line, as in ["a b", "c"]. That is YAML and, for finite numbers and valid
// UTF-8, JSON too. Soon after `most` bytes it stops with "...".
std::string literal_of(const Value& value, std::size_t most = std::string::npos);

}  // namespace judge
