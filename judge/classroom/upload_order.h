#pragma once

// Says which of a student's uploads came first, where that is known. `grade` and `report` both ask
// here, so that they count the same upload. This header is private to the module.

#include <cstdint>

#include "base/files.h"

namespace judge {

struct UploadPlace {
  std::uint64_t number = 0;  // This is the site's number for the upload, or 0 if it gives none.
  fs::path export_folder;    // The student's entry lies in this folder or archive.
  fs::path name;             // The student gave the upload this name.
};

// Whether the site, or a number in the names, says that `left` is the earlier. Alphabetical order
// does not, as final.zip and old.zip show.
bool is_surely_earlier(const UploadPlace& left, const UploadPlace& right);

}  // namespace judge
