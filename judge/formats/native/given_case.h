#pragma once

// A case's values as the user gives them outside a case file. Each function throws InputError if
// the value does not fit its type; breaches of the constraints are added to `violations`.

#include <string>
#include <vector>

#include "problem/problem.h"

namespace judge {

// Text as it is; or a function's values, in YAML as in a case file or as a site spells them.
// `label` stands for the text in places.
Data input_from_words(const std::string& label, const std::string& text, const Problem& problem,
                      std::vector<Diagnostic>& violations);
Data output_from_words(const std::string& label, const std::string& text, const Problem& problem,
                       const Data& input);

// Text, or the plain form. The file may be a pipe.
Data input_from_given_file(const fs::path& file, const Problem& problem,
                           std::vector<Diagnostic>& violations);

}  // namespace judge
