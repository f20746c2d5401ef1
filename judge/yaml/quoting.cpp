#include "yaml/quoting.h"

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"

namespace judge {
namespace {

constexpr const char* byte_order_mark = "\xEF\xBB\xBF";

}  // namespace

std::string yaml_literal(const Value& value) {
  return substitute(literal_of(value), {{byte_order_mark, "\\ufeff"}});
}

std::string yaml_word(std::string_view text) {
  const auto is_harmless = [](char c) {
    return is_identifier_char(c) || contains(" .-/()", {&c, 1});
  };
  const bool is_keyword = contains(" true false null yes no on off ", ' ' + to_lower(text) + ' ');
  const bool is_plain = !text.empty() && is_letter(text.front()) && text.back() != ' ' &&
                        !is_keyword && std::ranges::all_of(text, is_harmless);
  return is_plain ? std::string(text) : yaml_literal({std::string(text)});
}

bool fits_yaml_block(std::string_view text) {
  if (!text.ends_with('\n') || text.starts_with('\n') || text.ends_with("\n\n")) return false;
  return printable(text) == text && !contains(text, byte_order_mark) &&
         std::ranges::all_of(split_lines(text), [](auto line) { return trim(line) == line; });
}

}  // namespace judge
