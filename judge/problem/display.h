#pragma once

#include <string>
#include <vector>

#include "base/blob.h"
#include "problem/value.h"

namespace judge {

// A labelled value for people to read. It is printable, and cut to about a screenful.
struct Field {
  std::string label;
  std::string text;  // There is no final newline.
  // If the value is a grid, these are its cells by row, and `text` draws it.
  std::vector<std::vector<std::string>> board;
};

Field display_value(std::string label, const Value& value);
// Works as display_value() does, but also draws a small tree, and numbers a class's calls.
Field display_typed(std::string label, Type type, const Value& value);
Field display_text(std::string label, const Blob& text);

}  // namespace judge
