#pragma once

#include <bit>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace judge {

bool is_valid_utf8(std::string_view text);

// Whether the text is valid UTF-8 with none of Unicode's noncharacters, such as U+FFFF.
bool is_all_characters(std::string_view text);

std::string utf8_of(char32_t code_point);

// Returns the text in Unicode's form NFC. macOS may spell an accented letter as two code points.
std::string composed(std::string_view text);

// Returns a text that is the same for all spellings which differ only in upper and lower case.
std::string case_folded(std::string_view text);

// Counts the code points in valid UTF-8.
std::size_t character_count(std::string_view text);

// If `head` is the start of a UTF-16 file, with or without a byte-order mark, returns its byte
// order.
std::optional<std::endian> utf16_order(std::string_view head);

std::string utf16_of(std::string_view text, std::endian order);

void replace_crlf(std::string& text);

// Converts the content of a text file to UTF-8 with no byte-order mark, and CRLF to LF.
std::string clean_text(std::string bytes);

// Makes text safe to print on a terminal. Invalid bytes, and control characters other than LF and
// tab, become escapes such as \x1b.
std::string printable(std::string_view text);

// Works as printable() does, and escapes LF too.
std::string printable_line(std::string_view text);

// Keeps at most `most` bytes, ending on a whole character, and adds "..." if anything was cut.
std::string cut(std::string_view text, std::size_t most);

}  // namespace judge
