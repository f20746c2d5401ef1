#pragma once

// Reads a case's values as the user gives them on the command line. Each function throws InputError
// if a value does not fit its type. A broken constraint is added to `violations`.

#include <string>
#include <vector>

#include "problem/problem.h"

namespace judge {

// A stdin/stdout problem takes the text as it is. A function's values are YAML as in a case file,
// or are spelled as a site spells them. `label` takes the place of a file's name in errors.
Data input_from_words(const std::string& label, const std::string& text, const Problem& problem,
                      std::vector<Diagnostic>& violations);
Data output_from_words(const std::string& label, const std::string& text, const Problem& problem,
                       const Data& input);

// The file holds text or, in a function problem, the plain form. It may be a pipe.
Data input_from_given_file(const fs::path& file, const Problem& problem,
                           std::vector<Diagnostic>& violations);

}  // namespace judge
