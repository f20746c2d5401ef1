#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/temp_dir.h"
#include "base/text.h"
#include "sandbox/isolation.h"

namespace judge {

// A folder of the judge's that runs may read, such as a compiled program. Its content must be
// readable by all users.
struct SharedFolder {
  std::string name;
  fs::path path;
};

// What all the runs in one box may read and do.
struct BoxSpec {
  // Runs can read these paths, at the same place as on the host, besides the system's own.
  std::vector<fs::path> toolchain;
  std::vector<SharedFolder> shared;
  bool allows_children = false;
  bool has_fork_server = false;  // Whether its runs may set RunSpec::fork_server.
  bool allows_socket_pairs = false;
};

// Decides at which path a run sees each readable folder. sources() are the paths on the host, and
// places() are the matching paths in the box. They can differ only under namespaces.
class BoxLayout {
 public:
  BoxLayout(Isolation isolation, const BoxSpec& spec);

  const std::string& box_folder() const { return box_folder_; }
  const std::vector<std::string>& sources() const { return sources_; }
  const std::vector<std::string>& places() const { return places_; }

  // Replaces {scratch} and each shared folder's {name}.
  std::string expand(std::string_view text) const { return substitute(text, placeholders_); }

  // Throws if a shared folder has changed, as when the cache is deleted under a running judge.
  void require_intact() const;

  // Whether the scratch folder lies on a disk of the host that has no room left.
  bool has_full_disk() const;

 private:
  void share(const SharedFolder& folder);

  std::unique_ptr<TempDir> host_folder_;  // This is null under namespaces.
  std::string box_folder_;
  std::vector<std::string> sources_;
  std::vector<std::string> places_;
  Substitutions placeholders_;
  std::vector<std::pair<Fd, fs::file_time_type>> shared_versions_;
};

}  // namespace judge
