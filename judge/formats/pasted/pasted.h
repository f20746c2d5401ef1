#pragma once

// Makes a function problem from the text of a LeetCode or TopCoder page that the user has pasted.
// leetcode.cpp and topcoder.cpp find the parts of their site's page, and share the rest:
//
//   literal.h, page.h     the examples' values, which become the cases
//   foreign_signature.h   the function's signature, from C++, Java or Python
//   page_rules.h          the constraints, which become rules
//   page_comparison.h     what the page says about other right answers
//
// Pages are written for people. A constraint whose meaning is not certain is never guessed; it is
// listed under `unchecked` in problem.yaml.

#include <optional>
#include <string>
#include <string_view>

#include "formats/import/draft.h"

namespace judge {

// Reads a whole page, or its examples alone. `function` overrides the page's signature. Throws
// InputError, with `label` as the file.
Draft read_pasted(const std::string& label, std::string_view text,
                  const std::optional<Function>& function);

}  // namespace judge
