#pragma once

#include <string>

#include "problem/type.h"

namespace judge {

// Returns a file of the solution's package, with a main that calls the function.
std::string go_driver(const Function& function);

}  // namespace judge
