#include "problem/input/scanner.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.h"
#include "base/unicode.h"

namespace judge {
namespace {

constexpr std::size_t most_digits = 300;
constexpr std::size_t digits_in_a_long = 18;

// Statements print these symbols, and setters paste them from there.
constexpr std::array<std::pair<std::string_view, std::string_view>, 10> other_spellings{
    {{"<=", "≤"},
     {"<=", "⩽"},
     {">=", "≥"},
     {">=", "⩾"},
     {"!=", "≠"},
     {"*", "·"},
     {"*", "⋅"},
     {"*", "×"},
     {"-", "−"},
     {"^", "**"}}};

Term whole_number(std::string_view digits) {
  if (const auto value = parse_scalar(Scalar::int64, digits)) return literal_term(*value);
  const std::size_t split = digits.size() - digits_in_a_long;
  return binary_term(TermKind::add,
                     binary_term(TermKind::multiply, whole_number(digits.substr(0, split)),
                                 integer_term(1'000'000'000'000'000'000)),
                     whole_number(digits.substr(split)));
}

}  // namespace

Term binary_term(Term::Kind kind, Term left, Term right) {
  Term term{.kind = kind, .at = left.at};
  term.parts.push_back(std::move(left));
  term.parts.push_back(std::move(right));
  return term;
}

Term real_term(const Number& number) {
  // Reading its digits rounds it only once.
  const std::optional<Value> read = parse_scalar(Scalar::real, number.text());
  const double nearest = read ? read->as<double>() : number.nearest_double();
  Term term{.literal = {nearest}, .type = {Scalar::real}};
  if (number.compare(Number::of_double(nearest)) != 0) term.exact = number;
  return term;
}

std::vector<LineScanner> LineScanner::of_lines(std::string_view text) {
  if (text.size() > most_description_bytes) {
    throw InputError(fmt::format("this is longer than the limit of {} bytes; use a validator",
                                 most_description_bytes));
  }
  std::vector<LineScanner> lines;
  for (const std::string_view line : split_lines(text)) {
    lines.emplace_back(trim_end(line), static_cast<int>(lines.size()) + 1);
  }
  return lines;
}

std::size_t LineScanner::offset() {
  constexpr std::string_view no_break_space = "\xC2\xA0";
  while (at_ < line_.size()) {
    const bool is_no_break = line_.substr(at_).starts_with(no_break_space);
    if (!is_no_break && !is_space(line_[at_])) break;
    at_ += is_no_break ? no_break_space.size() : 1;
  }
  return at_;
}

bool LineScanner::has_ended() { return offset() == line_.size() || sees("#"); }

bool LineScanner::sees(std::string_view symbol) {
  return line_.substr(offset()).starts_with(symbol);
}

bool LineScanner::accept(std::string_view symbol) {
  for (const auto& [usual, other] : other_spellings) {
    if (usual == symbol && accept(other)) return true;
  }
  if (!sees(symbol)) return false;
  at_ += symbol.size();
  return true;
}

bool LineScanner::accept_word(std::string_view wanted) {
  const std::size_t before = at_;
  if (word() == wanted) return true;
  at_ = before;
  return false;
}

void LineScanner::expect(std::string_view symbol) {
  if (!accept(symbol)) fail_expecting(fmt::format("'{}'", symbol));
}

std::string LineScanner::word() {
  const std::size_t first = offset();
  if (first < line_.size() && is_digit(line_[first])) return "";
  while (at_ < line_.size() && is_identifier_char(line_[at_])) ++at_;
  return text_since(first);
}

std::optional<std::string> LineScanner::raw_string() {
  if (sees("“") || sees("‘")) fail(at_, "these are curly quotes; type straight ones, \"");
  if (!sees("\"") && !sees("'")) return std::nullopt;
  const std::size_t first = at_++;
  while (at_ < line_.size() && line_[at_] != line_[first]) at_ += line_[at_] == '\\' ? 2 : 1;
  if (at_ >= line_.size()) fail(first, "this quote is never closed");
  const std::string_view inside = line_.substr(first + 1, at_ - first - 1);
  ++at_;
  return std::string(inside);
}

std::optional<std::string> LineScanner::string() {
  const std::optional<std::string> raw = raw_string();
  if (!raw) return std::nullopt;
  return substitute(*raw,
                    {{"\\\\", "\\"}, {"\\\"", "\""}, {"\\'", "'"}, {"\\n", "\n"}, {"\\t", "\t"}});
}

void LineScanner::count_a_term() {
  if (depth_ > deepest_description) {
    fail(at_, fmt::format("this is nested more than {} deep", deepest_description));
  }
  if (++terms_ > most_terms_in_a_line) {
    fail(at_, fmt::format("a line may have {} terms at most", most_terms_in_a_line));
  }
}

Term LineScanner::term() {
  Term left = product();
  while (true) {
    const bool adds = accept("+");
    if (!adds && !accept("-")) return left;
    left = binary_term(adds ? TermKind::add : TermKind::subtract, std::move(left), product());
  }
}

Term LineScanner::product() {
  Term left = signed_power();
  while (true) {
    TermKind kind = TermKind::multiply;
    if (accept("/")) {
      kind = TermKind::divide;
    } else if (accept("%")) {
      kind = TermKind::remainder;
    } else if (!accept("*")) {
      return left;
    }
    left = binary_term(kind, std::move(left), signed_power());
  }
}

Term LineScanner::signed_power() {
  const std::size_t first = offset();
  ++depth_;
  count_a_term();
  Term result;
  if (accept("-")) {
    result = binary_term(TermKind::subtract, integer_term(0), signed_power());
  } else {
    result = postfixed();
    if (accept("^")) result = binary_term(TermKind::power, std::move(result), signed_power());
  }
  --depth_;
  result.at = first;
  return result;
}

Term LineScanner::postfixed() {
  const std::size_t first = offset();
  Term result = primary();
  for (result.at = first; result.is(TermKind::name) || result.is(TermKind::item);) {
    if (accept("[")) {
      result = binary_term(TermKind::item, std::move(result), term());
      expect("]");
    } else if (accept(".")) {
      // A list or a tree stands for its values, as an array does for its items.
      if (accept_word("val")) break;
      if (!accept_word("length")) fail_expecting("'length', or 'val' of a node");
      return {.kind = TermKind::length, .parts = {result}, .at = first};
    } else {
      break;
    }
  }
  return result;
}

Term LineScanner::primary() {
  if (offset() < line_.size() && is_digit(line_[at_])) return number();
  if (sees("[")) return literal_term(listed_value());
  if (const auto text = string()) return literal_term({*text});
  if (accept("(")) {
    Term inner = term();
    expect(")");
    return inner;
  }
  Term named{.kind = TermKind::name, .text = word()};
  if (named.text.empty()) fail_expecting("a number or a name");
  if (named.text == "true" || named.text == "false") return literal_term({named.text == "true"});
  if (!accept("(")) return named;
  named.kind = TermKind::call;
  do {
    named.parts.push_back(term());
  } while (accept(","));
  if (!accept(")")) fail_expecting("',' or ')'");
  return named;
}

Value LineScanner::listed_value() {
  count_a_term();
  if (const auto text = string()) return {*text};
  if (!accept("[")) {
    const bool is_negative = accept("-");
    const Term item = primary();
    if (!item.is(TermKind::literal)) fail_expecting("a number or a string");
    if (!is_negative) return item.literal;
    if (item.literal.is<double>()) return {-item.literal.as<double>()};
    if (!item.literal.is<std::int64_t>()) fail_expecting("a number");
    return {-item.literal.as<std::int64_t>()};
  }
  Values items;
  for (++depth_; !accept("]"); items.push_back(listed_value())) {
    if (!items.empty()) expect(",");
  }
  --depth_;
  return {std::move(items)};
}

// A number with an exponent is an exact integer if all its digits end up before the point, as in
// 2.5e5.
Term LineScanner::number() {
  const std::size_t first = at_;
  const auto follows = [&](std::string_view mark) {
    const std::size_t next = at_ + mark.size();
    if (!line_.substr(at_).starts_with(mark) || next >= line_.size()) return false;
    if (is_digit(line_[next])) at_ = next;
    return at_ == next;
  };
  const auto digits = [&] {
    std::string read;
    while (at_ < line_.size() && (is_digit(line_[at_]) || follows("_"))) read += line_[at_++];
    return read;
  };
  const std::string whole = digits();
  const std::string fraction = follows(".") ? digits() : "";
  const bool is_small = follows("e-") || follows("E-");
  const bool is_large = !is_small && (follows("e") || follows("E") || follows("e+"));
  const std::string exponent = is_small || is_large ? digits() : "0";
  if (at_ < line_.size() && is_identifier_char(line_[at_])) {
    fail(at_, "a name cannot follow a number; for a product, put * between them");
  }
  if (exponent.size() > 3 || whole.size() + fraction.size() + std::stoul(exponent) > most_digits) {
    fail(first, fmt::format("a number may have {} digits at most", most_digits));
  }
  if (const std::size_t zeros = std::stoul(exponent); !is_small && zeros >= fraction.size()) {
    return whole_number(whole + fraction + std::string(zeros - fraction.size(), '0'));
  }
  return real_term(Number::of_decimal(substitute(text_since(first), {{"_", ""}})));
}

std::string LineScanner::text_since(std::size_t first) const {
  return std::string(trim(line_.substr(first, at_ - first)));
}

void LineScanner::fail(std::size_t at, std::string message) const {
  const auto column = static_cast<int>(character_count(line_.substr(0, at))) + 1;
  throw InputError({Diagnostic{{"", number_, column}, std::move(message), std::string(line_)}});
}

void LineScanner::fail_expecting(std::string_view wanted) {
  if (has_ended()) fail(at_, fmt::format("expected {}, but the line ends here", wanted));
  fail(at_, fmt::format("expected {}, got '{}'", wanted, cut(line_.substr(at_), 20)));
}

}  // namespace judge
