#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge {

// Returns a CSV cell for this text, quoted if need be. No spreadsheet will run it as a formula.
std::string csv_text(std::string_view raw);

std::string csv_line(const std::vector<std::string>& cells);

// Returns the first line of a CSV file, with a byte-order mark before it.
std::string csv_header(const std::vector<std::string>& cells);

}  // namespace judge
