#pragma once

#include "base/temp_dir.h"

namespace judge {

// A place to make a file or folder that then appears whole at its destination, or not at all.
class StagedPath {
 public:
  // `refusal` is what the user is told if something is at the destination: now, or on publishing.
  // An empty folder does not count. Throws InputError.
  StagedPath(fs::path destination, std::string refusal);

  // Nothing is here yet. Its folder is private, and may hold other work.
  const fs::path& path() const { return path_; }

  // An empty folder is filled and not replaced, since a shell may be standing in it. The entry
  // called `last` then goes last.
  void publish(const fs::path& last) const;

 private:
  [[noreturn]] void refuse() const;
  fs::path nearest_existing_folder() const;
  void move(const fs::path& from, const fs::path& to) const;

  fs::path destination_;
  std::string refusal_;
  TempDir scratch_{nearest_existing_folder()};
  fs::path path_ = scratch_.path() / "staged";
};

// Whether there is nothing at the path, or an empty folder.
bool is_vacant(const fs::path& path);

}  // namespace judge
