#pragma once

// Puts the text of a page into the notation of rules.

#include <string>
#include <string_view>
#include <vector>

namespace judge {

// Removes Markdown, HTML and typography, and writes mathematics as rules do.
std::string in_plain_notation(std::string_view text);

// A browser copies 10 to the 5th as 105. A RebuiltLine is a line with such powers put back.
struct RebuiltLine {
  std::string text;
  std::vector<std::string> powers;  // Each has the form "105 as 10^5".
  bool is_in_doubt = false;         // It has a number, such as 220, that may or may not be a power.
};

RebuiltLine with_powers_rebuilt(const std::string& line);

}  // namespace judge
