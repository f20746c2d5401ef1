#pragma once

#include "formats/import/draft.h"
#include "formats/import/import.h"

namespace judge {

// Converts an ICPC package to a draft of a native problem, and lists what it cannot carry over.
// Throws InputError.
Draft read_icpc(const fs::path& folder, const ImportOptions& options);

}  // namespace judge
