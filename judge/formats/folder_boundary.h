#pragma once

#include "base/files.h"

namespace judge {

// Keeps a problem's paths and links inside its folder. A problem may come from a stranger, and its
// files are given to submissions and shown in reports, so a link out could leak the user's files.
class FolderBoundary {
 public:
  explicit FolderBoundary(const fs::path& folder);

  // Throws InputError unless `path` leads to a regular file or a folder inside.
  void check(const fs::path& path) const;

  // Does the same check faster, for an entry of a folder that has already been checked.
  void check_entry(const fs::path& path) const;

  // Checks one of the problem's programs, which may also be a link to a source that a whole contest
  // shares.
  void check_program(const fs::path& path) const;

 private:
  fs::path real_folder_;
};

}  // namespace judge
