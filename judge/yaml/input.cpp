#include "yaml/input.h"

#include <algorithm>

#include "base/text.h"
#include "yaml/limits.h"
#include "yaml/tree.h"

namespace judge {
namespace {

std::size_t end_of_line_at(std::string_view text, std::size_t at) {
  return std::min(text.find('\n', at), text.size());
}

// Skips the line at `at`, and those after it that are blank or indented by more than `column`.
std::size_t end_of_block_scalar(std::string_view text, std::size_t at, std::size_t column) {
  for (at = end_of_line_at(text, at); at < text.size();) {
    const std::size_t first = std::min(text.find_first_not_of(' ', at + 1), text.size());
    if (first < text.size() && text[first] != '\n' && first - at - 1 <= column) break;
    at = end_of_line_at(text, first);
  }
  return at;
}

}  // namespace

YamlInput::YamlInput(std::string_view text) : pieces_{text} {
  for (std::size_t line = 0; line < text.size(); line = end_of_line_at(text, line) + 1) {
    const std::string_view content = trim(text.substr(line, end_of_line_at(text, line) - line));
    if (content.empty() || content[0] == '#') continue;
    if (content[0] == '[' || content[0] == '{') {
      pieces_ = {text.substr(0, line), "--- ", text.substr(line)};
    }
    break;
  }
}

std::size_t YamlInput::offset_of(int position) const {
  const std::size_t at = std::max(position, 0);
  const std::size_t head = pieces_[0].size();
  if (at <= head + pieces_[1].size()) return std::min(at, head);
  return std::min(at - pieces_[1].size(), head + pieces_[2].size());
}

YamlInput::int_type YamlInput::underflow() {
  while (next_ < pieces_.size() && pieces_[next_].empty()) ++next_;
  if (next_ == pieces_.size()) return traits_type::eof();
  const std::string_view piece = pieces_[next_++];
  char* begin = const_cast<char*>(piece.data());  // only read
  setg(begin, begin, begin + piece.size());
  return traits_type::to_int_type(*begin);
}

// May miss some: the parser has the exact check.
std::optional<std::size_t> runaway_nesting(std::string_view text) {
  std::size_t depth = 0;
  std::size_t line_start = 0;
  bool in_plain = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    const bool stands_alone = at + 1 == text.size() || is_space(text[at + 1]);
    if (c == '\n') {
      line_start = at + 1;
      in_plain = false;
    } else if (c == '#' && (at == 0 || is_space(text[at - 1]))) {
      at = end_of_line_at(text, at) - 1;
    } else if ((c == '[' || c == '{') && (depth > 0 || !in_plain)) {
      if (++depth > most_yaml_depth) return at;
      in_plain = false;
    } else if (depth > 0 && (c == ']' || c == '}' || c == ',' || c == ':')) {
      if (c == ']' || c == '}') --depth;
      in_plain = false;
    } else if (stands_alone && (c == ':' || (c == '-' && !in_plain))) {
      in_plain = false;
    } else if (!in_plain && (c == '"' || c == '\'')) {
      at = std::min(end_of_quoted(text, at), text.size()) - 1;
    } else if (!in_plain && c == '&') {
      at = std::min(text.find_first_of(" \n,]}", at), text.size()) - 1;
    } else if (!in_plain && depth == 0 && (c == '|' || c == '>' || c == '!')) {
      at = end_of_block_scalar(text, at, text.find_first_not_of(' ', line_start) - line_start) - 1;
    } else if (!is_space(c)) {
      in_plain = true;
    }
  }
  return std::nullopt;
}

}  // namespace judge
