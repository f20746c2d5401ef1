#pragma once

// Inputs as text, by a shape's layout.

#include <optional>
#include <string>
#include <string_view>

#include "problem/input/table.h"

namespace judge {

struct TextFault {
  std::string message;
  std::size_t offset = 0;
};

struct TextReading {
  Table table;                            // of no use if there is a fault
  std::optional<TextFault> fault;         // the first item that is missing, extra or malformed
  std::optional<TextFault> extra_blanks;  // the first, which make no input illegal
};

TextReading read_laid_out(const Shape& shape, std::string_view text,
                          Table::Text strings = Table::Text::as_cells);

// Where a cell's item begins in a text that has no fault.
std::size_t offset_of_cell(const Shape& shape, std::string_view text, int column, std::size_t row);

std::string laid_out(const Table& table);

}  // namespace judge
