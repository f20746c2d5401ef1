#include "base/yaml/emit.h"

#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "base/unicode.h"

namespace judge {

YAML::Emitter& operator<<(YAML::Emitter& out, const Quoted& quoted) {
  // JSON's escapes are preferred, so that a JSON file stays JSON. But they leave DEL and the
  // invisible characters from U+2000 on unescaped.
  const std::string escapes = printable(quoted.text);
  const bool hides = contains(escapes, "\\x7f") || contains(escapes, "\\u20");
  return out << (hides ? YAML::EscapeNonAscii : YAML::EscapeAsJson) << YAML::DoubleQuoted
             << quoted.text;
}

// The emitter knows YAML's syntax, but not which words a reader takes for other types.
YAML::Emitter& operator<<(YAML::Emitter& out, const Word& word) {
  const std::string& text = word.text;
  const auto is_harmless = [](char c) {
    return is_identifier_char(c) || contains(" .-/()", {&c, 1});
  };
  const bool is_plain = !text.empty() && is_letter(text.front()) &&
                        std::ranges::all_of(text, is_harmless) &&
                        !is_among(to_lower(text), "true false null yes no on off");
  return is_plain ? out << text : out << Quoted{text};
}

YAML::Emitter& operator<<(YAML::Emitter& out, const TextLines& lines) {
  const std::string& text = lines.text;
  const std::vector<std::string_view> all = split_lines(text);
  if (all.size() == 1 && !all[0].empty()) {
    const std::string line(all[0]);
    const bool is_numbers = line.find_first_not_of("0123456789 .-") == std::string::npos;
    return is_numbers && is_digit(line.back()) ? out << line : out << Word{line};
  }
  const bool fits_block = text.ends_with('\n') && !all.front().empty() && !all.back().empty() &&
                          printable(text) == text &&
                          std::ranges::all_of(all, [](auto line) { return trim(line) == line; });
  return fits_block ? out << YAML::Literal << std::string(trim_end(text)) : out << Quoted{text};
}

std::string emitted(const YAML::Emitter& out) {
  if (!out.good()) throw JudgeError("cannot write YAML: " + out.GetLastError());
  return out.c_str();
}

}  // namespace judge
