#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/error.h"

namespace judge {

// Returns the error for a fault at a byte of a file's text, with its line and column.
InputError fault_at(const std::string& file, std::string_view text, std::size_t offset,
                    std::string message);

}  // namespace judge
