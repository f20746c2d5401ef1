#pragma once

// Advice for a wrong answer that a looser comparison would accept. It decides nothing.

#include <string>

#include "grade/jury.h"

namespace judge {

// Names the option under which the answer would pass; empty if there is none.
std::string near_miss_in(const Jury& jury, const Case& test, const Data& answer);

}  // namespace judge
