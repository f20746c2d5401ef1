#pragma once

#include <string_view>

namespace judge::icpc {

// Recognises Python 2 by the #! line, or else by code that Python 3 cannot run.
bool is_python_2(std::string_view source);

}  // namespace judge::icpc
