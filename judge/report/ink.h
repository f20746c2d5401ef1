#pragma once

// Colours text and lines up columns on a terminal.

#include <string>
#include <string_view>
#include <vector>

#include "report/terminal.h"

namespace judge {

// Each value is the terminal's own (SGR) code.
enum class Ink : char { bold = 1, faint = 2, red = 31, green = 32, yellow = 33 };

std::string paint(std::string_view text, Ink ink, const TerminalStyle& style);
Ink ink_for(Verdict verdict);

// Counts the columns that valid UTF-8 takes: two for a Chinese character, and none for a combining
// accent.
std::size_t shown_width(std::string_view text);

// Returns the text as one printable line, padded to at least `width` columns.
std::string padded(std::string_view text, std::size_t width);

// Joins the parts that are not empty into one line.
std::string columns_line(std::vector<std::string> parts);

}  // namespace judge
