#pragma once

#include "formats/icpc/metadata.h"

namespace judge::icpc {

// Reads data/ into the problem's cases, groups and score tree. The checker must have been found,
// since it decides how answers are read.
void read_data_folder(PackageFiles& files, const Metadata& metadata, Problem& problem);

}  // namespace judge::icpc
