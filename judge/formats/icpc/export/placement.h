#pragma once

#include "formats/icpc/export/output_validator.h"
#include "problem/results.h"

namespace judge::exporter {

// Returns the folder under submissions/ whose rule a solution with this grade meets in the package.
// The format's folders set rules for every case, so only a run can tell. Throws NotPortable.
std::string folder_for(const Package& package, const Validation& validation, Grade grade);

// Returns the lines of submissions.yaml that carry the solution's `expect`, and its score if it
// `is_partial`. What the package cannot state is listed in the package as left out.
std::string rules_for_submission(Package& package, const Validation& validation,
                                 const KnownSolution& solution, Grade grade, bool is_partial);

}  // namespace judge::exporter
