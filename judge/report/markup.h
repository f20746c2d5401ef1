#pragma once

#include <string>
#include <string_view>

namespace judge {

// Escapes any bytes for HTML or XML. The result is safe in an element and in a quoted attribute.
std::string escape_markup(std::string_view text);

}  // namespace judge
