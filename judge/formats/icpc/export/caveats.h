#pragma once

#include "formats/icpc/export/output_validator.h"

namespace judge::exporter {

// Adds a caveat to the package for each thing that the format cannot express, or that a contest
// system will do differently.
void note_caveats(Package& package, const Validation& validation, const std::string& package_name);

}  // namespace judge::exporter
