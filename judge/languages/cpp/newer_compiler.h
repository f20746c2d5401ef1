#pragma once

#include <optional>
#include <string_view>

#include "languages/toolchain.h"

namespace judge {

// If a source failed to compile because of a feature that g++ lacks, returns the same language
// built by a Clang that knows C++23. Its `name` is that of the feature, for the warning. `said` is
// what g++ printed.
std::optional<Language> newer_cpp_for(const Toolchain& usual, std::string_view text,
                                      std::string_view said, bool is_function_problem);

}  // namespace judge
