#pragma once

// Reads an input's text into a Table by the shape's layout, and writes a Table back as text.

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
  Table table;                     // It is of no use if there is a fault.
  std::optional<TextFault> fault;  // the first item that is missing, extra or malformed
  // The first stray blank. It does not make the input illegal.
  std::optional<TextFault> extra_blanks;
};

TextReading read_laid_out(const Shape& shape, std::string_view text,
                          Table::Text strings = Table::Text::as_cells);

// Returns the offset at which a cell's item begins. The text must have no fault.
std::size_t offset_of_cell(const Shape& shape, std::string_view text, int column, std::size_t row);

std::string laid_out(const Table& table);

}  // namespace judge
