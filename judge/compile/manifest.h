#pragma once

#include <string>

#include "base/blob.h"

namespace judge {

// Files can be gigabytes, so this hash is one that keeps up with reading them.
std::string digest_of_bytes(const Blob& bytes);

// Lists the files below `folder` with their sizes and checksums. Files of 16 MiB or more are
// checksummed only if `thorough`, and otherwise are listed by size alone.
std::string manifest_of(const fs::path& folder, bool thorough);

}  // namespace judge
