#pragma once

#include <vector>

#include "problem/display.h"
#include "problem/problem.h"

namespace judge {

// For a wrong answer to an input with several tests, shows the first wrong test and its input.
// Returns nothing if there is a checker, or unless both answers have one line, or one word, for
// each test.
std::vector<Field> first_wrong_test(const Problem& problem, const Case& test, const Blob& answer);

}  // namespace judge
