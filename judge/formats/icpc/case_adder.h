#pragma once

#include "formats/case_writer.h"

namespace judge::icpc {

// Returns a new case for `group`, with the settings that it will have there. Throws InputError if
// the package cannot take it.
Case blank_case(const Problem& problem, const std::string& group);

// Writes each case as a pair of .in and .ans files. `problem` must have been loaded under its lock.
std::vector<StoredCase> add_pairs(const Problem& problem, const std::string& group,
                                  const std::vector<NewCase>& cases, IdsByInput known);

}  // namespace judge::icpc
