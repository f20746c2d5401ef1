#pragma once

// Recognises, by name, the files that come with a class's submissions and are not submissions.

#include "base/files.h"

namespace judge {

// Whether an operating system, an editor or npm left this file or folder.
bool is_system_clutter(const fs::path& path);

// Whether this is a header, or a file that a site or a teacher adds, such as a README or a table of
// marks.
bool is_paperwork(const fs::path& path);

}  // namespace judge
