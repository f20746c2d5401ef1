#include "formats/pasted/literal.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "base/text.h"
#include "base/unicode.h"
#include "problem/tree.h"

namespace judge {
namespace {

constexpr int deepest_literal = 32;
constexpr std::string_view markdown_marks = "*`>\\";

// Word processors and chat programs curl the quotation marks.
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> quote_pairs{
    {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}}};

std::string literal_in_words(const Literal& literal) {
  if (literal.kind == Literal::Kind::list) return "a list";
  return literal.kind == Literal::Kind::text ? literal_of({literal.text}, 40)
                                             : cut(literal.text, 40);
}

}  // namespace

bool is_null(const Literal& literal) {
  return literal.kind == Literal::Kind::word && is_among(literal.text, "null none");
}

Value typed_value(const Literal& literal, Type type) {
  if (type.is_node() && is_null(literal)) return {Values()};
  if (type.is_array() && literal.kind == Literal::Kind::list) {
    Values items;
    items.reserve(literal.items.size());
    const bool is_tree = type.is_node() && type.has_trees();
    for (const Literal& item : literal.items) {
      items.push_back(is_tree && is_null(item) ? null_value()
                                               : typed_value(item, is_tree ? Type() : type.item()));
    }
    try {
      if (is_tree) settle_tree(type, items);
    } catch (const MalformedValue& fault) {
      throw PasteFault(literal.offset, fault.what());
    }
    return {std::move(items)};
  }
  const bool is_text = type.scalar == Scalar::string || type.scalar == Scalar::character;
  const bool is_bare_digit = type.is(Scalar::character) && literal.kind == Literal::Kind::word;
  if (is_bare_digit ||
      (!type.is_array() && literal.kind == (is_text ? Literal::Kind::text : Literal::Kind::word))) {
    if (auto value = parse_scalar(type.scalar, literal.text)) return std::move(*value);
  }
  throw PasteFault(literal.offset,
                   fmt::format("expected {}, got {}; mend the example or the signature",
                               type_name(type), literal_in_words(literal)));
}

Type likely_type(const Literal& literal) {
  if (literal.kind == Literal::Kind::text) return {Scalar::string};
  if (literal.kind == Literal::Kind::word) {
    for (const Scalar scalar : {Scalar::boolean, Scalar::int32, Scalar::int64}) {
      if (parse_scalar(scalar, literal.text)) return {scalar};
    }
    return {Scalar::real};
  }
  if (std::ranges::any_of(literal.items, is_null)) return {.depth = 1, .kind = Type::Kind::tree};
  std::optional<Type> widest;
  for (const Literal& item : literal.items) {
    const Type type = likely_type(item);
    widest = {std::max(type.scalar, widest.value_or(type).scalar),
              std::max(type.depth, widest.value_or(type).depth)};
  }
  return {widest.value_or(Type()).scalar, widest.value_or(Type()).depth + 1};
}

void PasteScanner::skip() {
  while (offset_ < text_.size() &&
         (is_space(text_[offset_]) || contains(markdown_marks, text_.substr(offset_, 1)))) {
    // A code fence may name a language.
    const bool is_fence = rest().starts_with("```");
    const std::size_t end =
        is_fence ? std::ranges::find_if_not(rest().substr(3), is_letter) - text_.begin() : 0;
    offset_ = is_fence && text_.substr(end, 1) == "\n" ? end : offset_ + 1;
  }
}

std::string_view PasteScanner::rest_of_line() const {
  std::string_view line = rest().substr(0, rest().find('\n'));
  line.remove_prefix(std::min(line.size(), line.find_first_not_of("*`\\ \t")));
  return trim(line);
}

bool PasteScanner::accept(char symbol) {
  PasteScanner ahead = *this;
  ahead.skip();
  if (!ahead.rest().starts_with(symbol)) return false;
  offset_ = ahead.offset_ + 1;
  return true;
}

bool PasteScanner::accept_label(std::string_view word) {
  PasteScanner ahead = *this;
  ahead.skip();
  if (to_lower(ahead.rest().substr(0, word.size())) != to_lower(word)) return false;
  ahead.offset_ += word.size();
  if (!ahead.accept(':')) {
    constexpr std::string_view wide_colon = "：";
    ahead.skip();
    if (!ahead.rest().starts_with(wide_colon)) return false;
    ahead.offset_ += wide_colon.size();
  }
  *this = ahead;
  return true;
}

bool PasteScanner::accept_heading(std::string_view word) {
  if (accept_label(word)) return true;
  PasteScanner ahead = *this;
  ahead.skip();
  if (!ahead.rest().starts_with(word)) return false;
  ahead.offset_ += word.size();
  if (!PasteScanner(ahead).accept('[') && !ahead.rest_of_line().empty()) return false;
  if (word == "Input" && !PasteScanner(ahead).accept('[')) return false;
  *this = ahead;
  return true;
}

std::optional<std::string> PasteScanner::accept_name() {
  PasteScanner ahead = *this;
  ahead.skip();
  std::string name(ahead.rest().begin(),
                   std::ranges::find_if_not(ahead.rest(), is_identifier_char));
  ahead.offset_ += name.size();
  if (!is_identifier(name) || !ahead.accept('=')) return std::nullopt;
  *this = ahead;
  return name;
}

// Returns the length of the number or keyword here, or 0. A label may follow it with no blank
// between.
std::size_t PasteScanner::word_length() const {
  const std::string_view text = rest();
  for (const std::string_view keyword : {"true", "false", "null", "none", "_"}) {
    if (to_lower(text.substr(0, keyword.size())) == keyword) return keyword.size();
  }
  std::size_t end = 0;
  const auto digits_after = [&](std::size_t gap) {
    if (end + gap >= text.size() || !is_digit(text[end + gap])) return false;
    for (end += gap; end < text.size() && is_digit(text[end]);) ++end;
    return true;
  };
  const auto is_at = [&](std::size_t at, std::string_view symbols) {
    return at < text.size() && contains(symbols, text.substr(at, 1));
  };
  const std::size_t sign = is_at(0, "+-") ? 1 : 0;
  if (!digits_after(sign) && !(is_at(sign, ".") && digits_after(sign + 1))) return 0;
  if (is_at(end, ".")) digits_after(1);
  if (is_at(end, "eE")) digits_after(is_at(end + 1, "+-") ? 2 : 1);
  return end;
}

bool PasteScanner::at_literal() const {
  PasteScanner ahead = *this;
  ahead.skip();
  const std::string_view text = ahead.rest();
  return text.starts_with('[') || text.starts_with('{') || ahead.word_length() > 0 ||
         std::ranges::any_of(quote_pairs,
                             [&](const auto& pair) { return text.starts_with(pair.first); });
}

Literal PasteScanner::literal(int depth) {
  skip();
  Literal result{.offset = offset_};
  if (!at_literal()) throw PasteFault(offset_, "expected a number, a quoted string or a list");
  if (depth == deepest_literal) throw PasteFault(offset_, "the lists lie too deep");
  if (const std::size_t length = word_length(); length > 0) {
    result.text = to_lower(text_.substr(std::exchange(offset_, offset_ + length), length));
    return result;
  }
  const char closing = text_[offset_] == '[' ? ']' : '}';
  if (!accept('[') && !accept('{')) return {Literal::Kind::text, quoted(), {}, result.offset};
  result.kind = Literal::Kind::list;
  while (!accept(closing)) {
    result.items.push_back(literal(depth + 1));
    if (accept(',')) continue;
    if (accept(closing)) break;
    throw PasteFault(offset_, fmt::format("expected ',' or '{}'", closing));
  }
  return result;
}

std::string PasteScanner::quoted() {
  const auto [opening, closing] = *std::ranges::find_if(
      quote_pairs, [&](const auto& pair) { return rest().starts_with(pair.first); });
  const std::size_t start = std::exchange(offset_, offset_ + opening.size());
  std::string text;
  while (!rest().starts_with(closing)) {
    if (rest().empty() || rest().front() == '\n') {
      throw PasteFault(start, "the string does not end on its line; close it");
    }
    const char c = text_[offset_++];
    text += c == '\\' ? escaped() : std::string(1, c);
  }
  offset_ += closing.size();
  return text;
}

std::string PasteScanner::escaped() {
  constexpr std::string_view letters = "\\\"'/nrt";
  constexpr std::string_view meanings = "\\\"'/\n\r\t";
  if (const std::size_t index = letters.find(rest().substr(0, 1));
      !rest().empty() && index != std::string_view::npos) {
    ++offset_;
    return {meanings[index]};
  }
  unsigned code = 0;
  const char* const start = rest().data();
  if (rest().starts_with('u') && rest().size() > 5 &&
      std::from_chars(start + 1, start + 5, code, 16).ptr == start + 5 &&
      code >> 11 != 0xD800 >> 11) {
    offset_ += 5;
    return utf8_of(code);
  }
  throw PasteFault(offset_ - 1, R"(unknown escape; write a backslash as \\)");
}

}  // namespace judge
