#include "base/unicode.h"

#include <fmt/format.h>
#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/ustring.h>
#include <unicode/utf8.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <stdexcept>

namespace judge {
namespace {

struct CodePoint {
  UChar32 value = 0;  // negative if the bytes are not valid UTF-8
  std::size_t size = 0;
};

bool is_continuation(char byte) { return U8_IS_TRAIL(byte); }

CodePoint first_code_point(std::string_view text) {
  CodePoint point;
  U8_NEXT(text, point.size, text.size(), point.value);
  return point;
}

template <typename Test>
bool all_code_points(std::string_view text, Test test) {
  while (!text.empty()) {
    const CodePoint point = first_code_point(text);
    if (!test(point.value)) return false;
    text.remove_prefix(point.size);
  }
  return true;
}

// Runs one of ICU's conversions, which puts U+FFFD for what is malformed.
template <typename To, typename From, typename Conversion>
To converted(const From& from, Conversion conversion) {
  if (from.size() > INT32_MAX / 3) throw std::length_error("this UTF-16 text is too long");
  To to(3 * from.size(), 0);
  std::int32_t size = 0;
  UErrorCode status = U_ZERO_ERROR;
  conversion(to.data(), to.size(), &size, from.data(), from.size(), 0xFFFD, nullptr, &status);
  return to.substr(0, size);
}

void copy_units(const void* from, void* to, std::size_t count, std::endian order) {
  if (order == std::endian::native) {
    std::memcpy(to, from, 2 * count);
  } else {
    swab(from, to, static_cast<ssize_t>(2 * count));
  }
}

// Bidirectional overrides reorder what is shown; U+200B and U+FEFF make two different answers look
// the same; XML cannot hold U+FFFE and U+FFFF.
bool steers_display(UChar32 value) {
  return (value < 0x20 && value != '\n' && value != '\t') || (value >= 0x7F && value <= 0x9F) ||
         (value >= 0x2028 && value <= 0x202E) || (value >= 0x2066 && value <= 0x2069) ||
         value == 0x200B || value == 0xFEFF || value == 0xFFFE || value == 0xFFFF;
}

std::string escape_controls(std::string_view text, bool keep_line_breaks) {
  std::string shown;
  while (!text.empty()) {
    CodePoint point = first_code_point(text);
    if (point.value < 0) point.size = 1;
    if (point.value == '\n' && !keep_line_breaks) {
      shown += "\\n";
    } else if (!steers_display(point.value)) {
      shown += text.substr(0, point.size);
    } else if (point.size > 1) {
      shown += fmt::format("\\u{:04x}", static_cast<unsigned>(point.value));
    } else {
      shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(text.front()));
    }
    text.remove_prefix(point.size);
  }
  return shown;
}

}  // namespace

bool is_valid_utf8(std::string_view text) {
  return all_code_points(text, [](UChar32 value) { return value >= 0; });
}

bool is_all_characters(std::string_view text) {
  return all_code_points(text, [](UChar32 value) { return U_IS_UNICODE_CHAR(value); });
}

std::string utf8_of(char32_t code_point) {
  std::string bytes(U8_MAX_LENGTH, 0);
  std::size_t size = 0;
  U8_APPEND_UNSAFE(bytes, size, code_point);
  return bytes.substr(0, size);
}

std::string composed(std::string_view text) {
  std::string result;
  icu::StringByteSink<std::string> sink(&result);
  UErrorCode status = U_ZERO_ERROR;
  if (const icu::Normalizer2* form = icu::Normalizer2::getNFCInstance(status)) {
    form->normalizeUTF8(0, {text.data(), static_cast<std::int32_t>(text.size())}, sink, nullptr,
                        status);
  }
  if (U_FAILURE(status) != 0) throw std::runtime_error(u_errorName(status));
  return result;
}

// ICU's functions for whole strings would link all of its data.
std::string case_folded(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const CodePoint point = first_code_point(text);
    result += point.value < 0 ? std::string(text.substr(0, point.size))
                              : utf8_of(u_foldCase(point.value, U_FOLD_CASE_DEFAULT));
    text.remove_prefix(point.size);
  }
  return result;
}

std::size_t character_count(std::string_view text) {
  return text.size() - std::ranges::count_if(text, is_continuation);
}

std::optional<std::endian> utf16_order(std::string_view head) {
  const auto begins_ascii = [&](std::size_t low) {
    return head.size() >= 4 && head[low] >= '\t' && head[low + 2] >= '\t' && head[1 - low] == 0 &&
           head[3 - low] == 0;
  };
  if (head.starts_with("\xFF\xFE") || begins_ascii(0)) return std::endian::little;
  if (head.starts_with("\xFE\xFF") || begins_ascii(1)) return std::endian::big;
  return std::nullopt;
}

std::string utf16_of(std::string_view text, std::endian order) {
  const auto units = converted<std::u16string>(text, u_strFromUTF8WithSub);
  std::string bytes(2 * units.size(), 0);
  copy_units(units.data(), bytes.data(), units.size(), order);
  return bytes;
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
  if (const auto order = utf16_order(bytes)) {
    std::u16string units(bytes.size() / 2, 0);
    copy_units(bytes.data(), units.data(), units.size(), *order);
    bytes = converted<std::string>(units, u_strToUTF8WithSub);
  }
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
