#pragma once

#include <sys/types.h>

#include <cstdint>
#include <string>

#include "sandbox/launcher/descriptor.h"

namespace judge::launcher {

// The one folder in which a run may write: a tmpfs of its own under namespaces, and otherwise a
// folder on the host, which has no quota and so must be measured.
class Scratch {
 public:
  Scratch(std::string path, bool is_mount);

  // Empties the folder. `capacity` is enforced only if the folder is a mount.
  void renew(std::uint64_t capacity);

  int descriptor() const { return folder_.get(); }

  // Whether the folder holds too many bytes or files. If `holder` is not 0, the deleted files that
  // this process keeps open count too.
  bool exceeds(std::uint64_t most_bytes, pid_t holder) const;

 private:
  std::string path_;
  bool is_mount_;
  Descriptor folder_;
};

// Removes a folder and its content, whatever permissions and depth a run gave them.
void remove_tree(const std::string& path);

}  // namespace judge::launcher
