#pragma once

#include <string>
#include <string_view>

namespace judge {

// Any bytes as inert text for HTML or XML, in an element or in a quoted attribute.
std::string escape_markup(std::string_view text);

}  // namespace judge
