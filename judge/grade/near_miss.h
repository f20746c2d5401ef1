#pragma once

// Advice for a wrong answer that a looser comparison would accept. It decides nothing.

#include <string>

#include "grade/jury.h"

namespace judge {

// Returns a hint that names the option under which the answer would pass, or "" if there is none.
std::string near_miss_in(const Jury& jury, const Case& test, const Data& answer);

}  // namespace judge
