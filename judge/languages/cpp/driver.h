#pragma once

#include <string>
#include <string_view>

#include "problem/type.h"

namespace judge {

constexpr const char* cpp_driver_file = "judge_driver.h";

// The compiler's output has these words when the driver finds nothing to call.
constexpr std::string_view no_matching_function = "no function has the signature";

// Returns text such as "int f(std::vector<std::string> grid)".
std::string cpp_declaration(const Function& function);

// Returns the header that follows a solution and calls its function. If JUDGE_MAIN_WILL_DO_ is
// defined and there is no such function, it calls the solution's main. It looks for a free function
// only if `may_be_free`, since that search is itself an error where the name is a type's, as
// std::rank is.
std::string cpp_driver(const Function& function, std::string_view text, bool may_be_free);

}  // namespace judge
