#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "base/files.h"

namespace judge {

// Notices saves by looking at names, not at open files. Unlike inotify, that follows a file through
// renames and links, and works on network and container mounts.
class FileWatch {
 public:
  // Add a path before reading it, and no save is missed. It need not exist.
  void add(const std::vector<fs::path>& paths);

  // Whether wait_for_save() has a change to find.
  bool has_changed() const;

  // Returns once some path has changed and all have come to rest, or false if stdout has lost its
  // reader. Throws Interrupted.
  bool wait_for_save();

 private:
  using Version = std::array<std::int64_t, 4>;  // all zero for a missing file

  static Version version_of(const fs::path& path);
  bool look_again();

  std::map<fs::path, Version> seen_;
};

}  // namespace judge
