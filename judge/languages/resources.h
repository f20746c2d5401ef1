#pragma once

#include <string_view>

namespace judge {

// Returns the content of a file under one of this module's resources/ folders.
std::string_view languages_resource(std::string_view path);

}  // namespace judge
