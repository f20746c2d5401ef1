#pragma once

#include <cstdint>
#include <string>

#include "base/blob.h"

namespace judge {

std::uint64_t checksum_of(const Blob& content);

// Lists the files below `folder` with their sizes and checksums. Files of 16 MiB and more are
// checksummed only if `thorough`, and take their place in the list by size alone otherwise.
std::string manifest_of(const fs::path& folder, bool thorough);

}  // namespace judge
