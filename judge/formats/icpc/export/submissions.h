#pragma once

#include "formats/icpc/export/sources.h"

namespace judge::exporter {

// Returns a solution's files as a program that reads stdin and writes stdout. `program` is the
// judge's build of it. Several threads may call this at once. Throws NotPortable.
Files submission_files(const Problem& problem, const fs::path& path, const Program& program,
                       Builder& builder);

}  // namespace judge::exporter
