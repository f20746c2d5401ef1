#pragma once

#include "base/files.h"

namespace judge {

// A problem may come from a stranger. What its files hold is given to submissions and shown in
// reports, so no link or path of its own may lead out of its folder.
class FolderBoundary {
 public:
  explicit FolderBoundary(const fs::path& folder);

  // Throws InputError unless `path` leads to a regular file or a folder inside.
  void check(const fs::path& path) const;

  // The same, faster, for an entry of a folder that has been checked.
  void check_entry(const fs::path& path) const;

  // The same for one of the problem's programs, which may be a link to a source that a whole
  // contest shares.
  void check_program(const fs::path& path) const;

 private:
  fs::path real_folder_;
};

}  // namespace judge
