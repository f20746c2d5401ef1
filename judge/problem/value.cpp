#include "problem/value.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "base/text.h"
#include "base/unicode.h"

namespace judge {
namespace {

template <typename Number>
std::optional<Number> parse_number(std::string_view text) {
  if (text.size() > 1 && text[0] == '+' && text[1] != '-') text.remove_prefix(1);
  Number number{};
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc() || end != text.end()) return std::nullopt;
  return number;
}

std::string quoted_literal(std::string_view text) {
  std::string escaped = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') {
      escaped += {'\\', c};
    } else if (c == '\n' || c == '\t') {
      escaped += c == '\n' ? "\\n" : "\\t";
    } else if (static_cast<unsigned char>(c) < ' ' || c == '\x7f') {
      escaped += fmt::format("\\u{:04x}", static_cast<int>(c));
    } else {
      escaped += c;
    }
  }
  return printable(escaped) + '"';
}

void append_literal(std::string& text, const Value& value, std::size_t most) {
  if (value.is_null()) {
    text += "null";
  } else if (value.is<bool>()) {
    text += value.as<bool>() ? "true" : "false";
  } else if (value.is<char>()) {
    text += quoted_literal({&value.as<char>(), 1});
  } else if (value.is<std::int64_t>()) {
    text += std::to_string(value.as<std::int64_t>());
  } else if (value.is<double>()) {
    text += format_real(value.as<double>());
  } else if (value.is<std::string>()) {
    text += quoted_literal(cut(value.as<std::string>(), most));
  } else {
    text += '[';
    for (const Value& item : value.items()) {
      if (&item != value.items().data()) text += ", ";
      if (text.size() > most) {
        text += "...";
        break;
      }
      append_literal(text, item, most);
    }
    text += ']';
  }
}

}  // namespace

bool Value::operator==(const Value& other) const { return data == other.data; }

bool Value::operator<(const Value& other) const {
  if (data.index() != other.data.index()) return data.index() < other.data.index();
  if (is_null()) return false;
  if (is<bool>()) return !as<bool>() && other.as<bool>();
  if (is<char>()) return as<char>() < other.as<char>();
  if (is<std::int64_t>()) return as<std::int64_t>() < other.as<std::int64_t>();
  if (is<double>()) {
    // NaN comes last, or the order would not be one that sorting can use.
    return std::isnan(other.as<double>()) ? !std::isnan(as<double>())
                                          : as<double>() < other.as<double>();
  }
  if (is<std::string>()) return as<std::string>() < other.as<std::string>();
  return std::lexicographical_compare(items().begin(), items().end(), other.items().begin(),
                                      other.items().end());
}

std::optional<Value> parse_scalar(Scalar scalar, std::string_view text) {
  switch (scalar) {
    case Scalar::boolean:
      if (text == "true" || text == "false") return Value{text == "true"};
      break;
    case Scalar::character:
      if (text.size() == 1 && (text[0] & 0x80) == 0) return Value{text[0]};
      break;
    case Scalar::int32:
      if (const auto number = parse_number<std::int32_t>(text)) return Value{std::int64_t{*number}};
      break;
    case Scalar::int64:
      if (const auto number = parse_number<std::int64_t>(text)) return Value{*number};
      break;
    case Scalar::real:
      if (const auto number = parse_number<double>(text)) return Value{*number};
      break;
    case Scalar::string: return Value{std::string(text)};
  }
  return std::nullopt;
}

std::string format_real(double real) { return fmt::format("{}", real); }

std::string literal_of(const Value& value, std::size_t most) {
  std::string text;
  append_literal(text, value, most);
  return text;
}

}  // namespace judge
