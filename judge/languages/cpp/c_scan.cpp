#include "languages/cpp/c_scan.h"

#include <algorithm>

#include "base/text.h"

namespace judge {
namespace {

std::size_t size_through(std::string_view text, std::string_view closer, std::size_t from) {
  const std::size_t at = text.find(closer, from);
  return at == std::string_view::npos ? text.size() : at + closer.size();
}

// An unclosed literal ends with its line, as an apostrophe in skipped code does.
std::size_t literal_size(std::string_view text) {
  std::size_t at = 1;
  while (at < text.size() && text[at] != text.front() && text[at] != '\n' && text[at] != '\r') {
    const std::size_t escape_size = text.substr(at + 1).starts_with("\r\n") ? 3 : 2;
    at += text[at] == '\\' ? escape_size : 1;
  }
  return std::min(at + 1, text.size());
}

std::size_t word_size(std::string_view text) {
  const bool is_number = is_digit(text.front());
  const auto continues = [&](char c) { return is_identifier_char(c) || (is_number && c == '\''); };
  const std::size_t size = std::ranges::find_if_not(text, continues) - text.begin();
  const std::string_view word = text.substr(0, size);
  const bool opens_raw_string =
      (word == "R" || word == "u8R") && text.substr(size).starts_with('"');
  if (!opens_raw_string) return size;
  const std::string_view rest = text.substr(size + 1, 16);
  return size_through(text, ")" + std::string(rest.substr(0, rest.find('('))) + '"', size);
}

}  // namespace

std::string_view take_c_token(std::string_view& text) {
  std::string_view token;
  while (token.empty() && !text.empty()) {
    std::size_t size = 1;
    if (text.starts_with("//")) {
      size = std::min(text.find_first_of("\r\n"), text.size());
    } else if (text.starts_with("/*")) {
      size = size_through(text, "*/", 2);
    } else if (!is_space(text.front())) {
      if (text.front() == '"' || text.front() == '\'') size = literal_size(text);
      if (is_identifier_char(text.front())) size = word_size(text);
      token = text.substr(0, size);
    }
    text.remove_prefix(size);
  }
  return token;
}

std::vector<std::string_view> c_tokens(std::string_view text) {
  std::vector<std::string_view> tokens;
  for (std::string_view token; !(token = take_c_token(text)).empty();) tokens.push_back(token);
  return tokens;
}

std::vector<Include> includes_in(std::string_view text) {
  std::vector<Include> includes;
  std::vector<std::string_view> tokens = c_tokens(text);
  // A backslash only joins two lines.
  std::erase(tokens, "\\");
  for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
    const bool asks_for_one = tokens[i] == "__has_include" && tokens[i + 1] == "(";
    if (!asks_for_one && (tokens[i] != "#" || tokens[i + 1] != "include")) continue;
    const bool is_quoted = tokens[i + 2].starts_with('"');
    if (!is_quoted && tokens[i + 2] != "<") continue;
    constexpr std::size_t longest_name = 4096;
    const std::string_view rest = text.substr(tokens[i + 2].data() - text.data(), longest_name);
    const std::size_t end = rest.find_first_of(is_quoted ? "\"\n" : ">\n", 1);
    if (end == std::string_view::npos || rest[end] == '\n') continue;
    includes.push_back({rest.substr(0, end + 1), std::string(rest.substr(1, end - 1)), is_quoted});
  }
  return includes;
}

std::string with_includes_respelled(std::string_view text,
                                    const std::function<std::string(const Include&)>& spelling_of) {
  std::string respelled;
  std::size_t copied = 0;
  for (const Include& include : includes_in(text)) {
    const std::size_t at = include.spelling.data() - text.data();
    const std::string spelling = at < copied ? "" : spelling_of(include);
    if (spelling.empty()) continue;
    respelled.append(text.substr(copied, at - copied)).append(spelling);
    copied = at + include.spelling.size();
  }
  return respelled.append(text.substr(copied));
}

}  // namespace judge
