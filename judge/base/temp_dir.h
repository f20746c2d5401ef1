#pragma once

#include "base/fd.h"
#include "base/files.h"

namespace judge {

// Returns $TMPDIR if it can be written to, and otherwise /tmp.
fs::path system_temp_folder();

// A private folder that the destructor removes with all its content. To keep it, rename it.
class TempDir {
 public:
  explicit TempDir(const fs::path& parent = system_temp_folder());
  TempDir(const TempDir&) = delete;
  TempDir& operator=(const TempDir&) = delete;
  ~TempDir();

  const fs::path& path() const { return path_; }

  // Removes this user's TempDirs in `parent` whose owners were killed.
  static void sweep(const fs::path& parent);

 private:
  fs::path path_;
  Fd lock_;  // The lock tells sweep() that the owner is alive.
};

}  // namespace judge
