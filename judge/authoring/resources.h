#pragma once

#include <string_view>

namespace judge {

// Returns the text of a file under resources/, which is embedded in the program.
std::string_view authoring_resource(std::string_view path);

}  // namespace judge
