#pragma once

#include "formats/icpc/export/output_validator.h"

namespace judge::exporter {

// Returns a path such as data/secret/2-small.
fs::path group_folder(const Package& package, std::size_t group);

// Writes data/: the cases, and what each group scores. Throws InputError if the format cannot hold
// them.
void write_groups(const Package& package, const Validation& validation);

}  // namespace judge::exporter
