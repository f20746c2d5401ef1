#pragma once

#include <optional>
#include <string>

#include "languages/language.h"
#include "problem/type.h"

namespace judge {

// A source that compiles, to start a solution from: of a function problem if there is `function`.
// It comes from its folder's skeleton.yaml. A language with none gives its self-test.
std::string skeleton_of(const Language& language, const std::optional<Function>& function);

// Why no solution in the language can declare the function, as in "C++ cannot have a method named
// delete". Its skeleton does not compile then.
std::optional<std::string> naming_fault(const Language& language, const Function& function);

bool is_keyword_of(const Language& language, const std::string& name);

}  // namespace judge
