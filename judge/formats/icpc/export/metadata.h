#pragma once

#include "formats/icpc/export/output_validator.h"

namespace judge::exporter {

// Writes problem.yaml, and the files in which contest systems look for the time limit.
void write_settings(const Package& package, const Validation& validation);

}  // namespace judge::exporter
