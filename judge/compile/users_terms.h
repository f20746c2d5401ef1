#pragma once

#include <string>
#include <string_view>

#include "base/text.h"

namespace judge {

// Makes what a program or a compiler said printable, with each of the box's files under the name
// that the user knows it by.
std::string with_users_names(std::string_view text, const Substitutions& names);

// Returns a line for each hint whose words occur in the failure.
std::string hints_for(std::string_view failure, const Substitutions& hints);

}  // namespace judge
