#pragma once

#include "formats/icpc/export/output_validator.h"
#include "problem/results.h"

namespace judge::exporter {

// Returns the folder under submissions/ whose rule a solution with this grade meets in the package.
// The format's folders set rules for every case, so only a run can tell. Throws NotPortable.
std::string folder_for(const Draft& draft, const Validation& validation, Grade grade);

}  // namespace judge::exporter
