#pragma once

#include <optional>
#include <set>
#include <string>

#include "languages/language.h"
#include "problem/input/shape.h"

namespace judge {

// Writes a program that reads any input of this layout and prints nothing, from the reading.yaml in
// the language's folder. `small` names the integers that a double holds exactly. Returns nothing if
// the language has no folder, or if its templates cannot read the layout, as when a count needs a
// value that is out of scope.
std::optional<std::string> reading_program(const Language& language, const Shape& shape,
                                           const std::set<std::string>& small = {});

}  // namespace judge
