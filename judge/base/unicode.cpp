#include "base/unicode.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace judge {
namespace {

struct CodePoint {
  char32_t value = 0;
  std::size_t size = 0;  // 0 if the bytes are not valid UTF-8
};

bool is_continuation(char byte) { return (byte & 0xC0) == 0x80; }

CodePoint first_code_point(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return {lead, 1};
  if (lead < 0xC2 || lead > 0xF4) return {};
  const std::size_t size = 2 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
  if (text.size() < size) return {};
  char32_t value = lead & (0x7FU >> size);
  for (std::size_t i = 1; i < size; ++i) {
    if (!is_continuation(text[i])) return {};
    value = value << 6 | (text[i] & 0x3F);
  }
  constexpr std::array<char32_t, 5> least_for_size{0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = value >= 0xD800 && value <= 0xDFFF;
  if (value < least_for_size[size] || value > 0x10FFFF || surrogate) return {};
  return {value, size};
}

void append_utf8(std::string& text, char32_t value) {
  if (value < 0x80) {
    text += static_cast<char>(value);
    return;
  }
  const int tail = 1 + (value >= 0x800 ? 1 : 0) + (value >= 0x10000 ? 1 : 0);
  text += static_cast<char>(0xFF80U >> tail | value >> (6 * tail));
  for (int i = tail - 1; i >= 0; --i) text += static_cast<char>(0x80 | (value >> (6 * i) & 0x3F));
}

std::string utf8_from_utf16(std::string_view bytes) {
  const bool big_endian = bytes.starts_with("\xFE\xFF") || bytes.front() == '\0';
  const auto unit = [&](std::size_t at) -> char32_t {
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? first << 8 | second : second << 8 | first;
  };
  std::string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t value = unit(at);
    if (value >> 10 == 0x36 && at + 3 < bytes.size() && unit(at + 2) >> 10 == 0x37) {
      at += 2;
      value = 0x10000 + ((value & 0x3FF) << 10 | (unit(at) & 0x3FF));
    }
    append_utf8(text, value);
  }
  return text;
}

// Bidirectional overrides reorder what is shown; U+200B and U+FEFF make two different answers look
// the same; XML cannot hold U+FFFE and U+FFFF.
bool steers_display(char32_t value) {
  return (value < 0x20 && value != '\n' && value != '\t') || (value >= 0x7F && value <= 0x9F) ||
         (value >= 0x2028 && value <= 0x202E) || (value >= 0x2066 && value <= 0x2069) ||
         value == 0x200B || value == 0xFEFF || value == 0xFFFE || value == 0xFFFF;
}

std::string escape_controls(std::string_view text, bool keep_line_breaks) {
  std::string shown;
  while (!text.empty()) {
    const CodePoint point = first_code_point(text);
    if (point.value == '\n' && !keep_line_breaks) {
      shown += "\\n";
    } else if (point.size > 0 && !steers_display(point.value)) {
      shown += text.substr(0, point.size);
    } else if (point.size > 1) {
      shown += fmt::format("\\u{:04x}", static_cast<unsigned>(point.value));
    } else {
      shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(text.front()));
    }
    text.remove_prefix(std::max<std::size_t>(point.size, 1));
  }
  return shown;
}

}  // namespace

bool is_valid_utf8(std::string_view text) {
  while (!text.empty()) {
    const std::size_t size = first_code_point(text).size;
    if (size == 0) return false;
    text.remove_prefix(size);
  }
  return true;
}

std::size_t character_count(std::string_view text) {
  return text.size() - std::ranges::count_if(text, is_continuation);
}

bool looks_like_utf16(std::string_view head) {
  if (head.starts_with("\xFF\xFE") || head.starts_with("\xFE\xFF")) return true;
  if (head.size() < 4) return false;
  const auto is_text = [](char byte) { return byte >= '\t'; };
  return (is_text(head[0]) && head[1] == 0 && is_text(head[2]) && head[3] == 0) ||
         (head[0] == 0 && is_text(head[1]) && head[2] == 0 && is_text(head[3]));
}

void replace_crlf(std::string& text) {
  std::size_t kept = text.find("\r\n");
  if (kept == std::string::npos) return;
  for (std::size_t at = kept; at < text.size(); ++at) {
    if (text[at] != '\r' || text[at + 1] != '\n') text[kept++] = text[at];
  }
  text.resize(kept);
}

std::string clean_text(std::string bytes) {
  if (looks_like_utf16(bytes)) bytes = utf8_from_utf16(bytes);
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
  replace_crlf(bytes);
  return bytes;
}

std::string printable(std::string_view text) { return escape_controls(text, true); }

std::string printable_line(std::string_view text) { return escape_controls(text, false); }

std::string cut(std::string_view text, std::size_t most) {
  if (text.size() <= most) return std::string(text);
  for (int step = 0; step < 3 && most > 0 && is_continuation(text[most]); ++step) --most;
  return std::string(text.substr(0, most)) + "...";
}

}  // namespace judge
