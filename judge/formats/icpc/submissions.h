#pragma once

#include "formats/icpc/metadata.h"

namespace judge::icpc {

// Finds the solutions under submissions/ and the result that each must get, and picks one as the
// reference.
void find_submissions(PackageFiles& files, const Metadata& metadata, Problem& problem);

}  // namespace judge::icpc
