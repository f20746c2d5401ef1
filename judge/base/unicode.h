#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace judge {

bool is_valid_utf8(std::string_view text);

// The number of code points in valid UTF-8.
std::size_t character_count(std::string_view text);

// Whether a file that begins with these bytes is UTF-16, with or without a byte-order mark.
bool looks_like_utf16(std::string_view head);

void replace_crlf(std::string& text);

// A text file as if saved cleanly: UTF-8 with no byte-order mark, and LF for CRLF.
std::string clean_text(std::string bytes);

// Valid UTF-8 that cannot steer a terminal: control characters other than LF and tab, and
// invalid bytes, become escapes such as \x1b.
std::string printable(std::string_view text);

// The same, with LF escaped too.
std::string printable_line(std::string_view text);

// At most `most` bytes, ending on a whole character, and "..." if anything was left out.
std::string cut(std::string_view text, std::size_t most);

}  // namespace judge
