#include "base/yaml/input.h"

#include <algorithm>

#include "base/text.h"

namespace judge {
namespace {

std::size_t end_of_line_at(std::string_view text, std::size_t at) {
  return std::min(text.find('\n', at), text.size());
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
  char* begin = const_cast<char*>(piece.data());  // yaml-cpp only reads it.
  setg(begin, begin, begin + piece.size());
  return traits_type::to_int_type(*begin);
}

}  // namespace judge
