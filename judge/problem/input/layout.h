#pragma once

#include <string_view>

#include "problem/input/shape.h"

namespace judge {

// Parses a layout, in the language that the manual's page on inputs describes. Throws an InputError
// that has the line and the column within `text`, and no file.
Shape parse_layout(std::string_view text);

}  // namespace judge
