#pragma once

#include <optional>
#include <string>

#include "languages/language.h"
#include "problem/type.h"

namespace judge {

// Returns a source that compiles, for a solution to start from. It comes from the skeleton.yaml in
// the language's folder, and declares `function` if there is one. A language with no folder gives
// its self-test.
std::string skeleton_of(const Language& language, const std::optional<Function>& function);

// Returns why no solution in the language can declare the function, as in "C++ cannot have a method
// named delete". The skeleton does not compile in that case.
std::optional<std::string> naming_fault(const Language& language, const Function& function);

bool is_keyword_of(const Language& language, const std::string& name);

}  // namespace judge
