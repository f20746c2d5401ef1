#pragma once

#include <string_view>

namespace judge {

// Whether Python source has an import statement for the module or for a part of it. A comment, a
// string or a variable with its name does not count.
bool imports_module(std::string_view source, std::string_view module);

}  // namespace judge
