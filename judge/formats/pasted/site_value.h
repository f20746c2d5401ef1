#pragma once

// Converts values as TopCoder and MATLAB spell them, such as {"X.", ".."} and [0 1; 2 0], to YAML.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problem/type.h"

namespace judge {

// Returns nothing unless the whole text is one value in such a spelling. The type tells a vector
// from a matrix of one row or one column.
std::optional<std::string> site_value_as_yaml(std::string_view text, Type type);

// Does the same for a function's arguments, which either stand in the signature's order or all have
// names.
std::optional<std::string> site_arguments_as_yaml(std::string_view text,
                                                  const std::vector<Parameter>& parameters);

}  // namespace judge
