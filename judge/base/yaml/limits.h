#pragma once

// The YAML reader refuses a file that passes these limits. The manual states them.

#include <cstddef>

#include "base/units.h"

namespace judge {

constexpr Bytes most_alias_expansion = mebibytes(64);
constexpr std::size_t most_yaml_depth = 64;

}  // namespace judge
