#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/blob.h"

namespace judge {

// The judge's access to a box's scratch folder, between runs. Runs cannot make links, so no path in
// the folder leads out of it.
class ScratchFolder {
 public:
  explicit ScratchFolder(Fd folder);

  // Whether the folder is unchanged since it was made, so that the next run can use it as it is.
  bool is_untouched() const;

  void put(const NamedBlob& file) const;

  // Takes the permission to write from the folder and all in it. A solution cannot call chmod.
  void make_read_only();
  bool is_read_only() const { return is_read_only_; }

  // Opens a file, if it exists. The Blob stays readable after the folder has been renewed.
  std::optional<Blob> file(const std::string& name) const;

  // Returns copies of the files in a folder and below it, named as put() takes them.
  std::vector<NamedBlob> files_under(const std::string& name) const;

  void copy_to(const fs::path& folder) const;

 private:
  Fd folder_;
  fs::file_time_type made_;
  bool is_read_only_ = false;
};

// Makes the user that runs execute as the owner of `path`.
void hand_to_runs(const fs::path& path);

bool is_on_a_full_disk(const fs::path& path);

}  // namespace judge
