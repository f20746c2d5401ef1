#pragma once

#include "base/temp_dir.h"

namespace judge {

// A place to make a file or folder that then appears whole at its destination, or not at all.
class StagedPath {
 public:
  // `refusal` is the message of the InputError that is thrown if the destination is taken, either
  // now or at publish(). An empty folder does not count as taken.
  StagedPath(fs::path destination, std::string refusal);

  // The caller creates the file or folder at this path. The folder above it is private, and may be
  // used for other work.
  const fs::path& path() const { return path_; }

  // Moves the work to the destination. An empty folder there is filled and not replaced, since a
  // shell may be standing in it. In that case the entry named `last` is moved last.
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
