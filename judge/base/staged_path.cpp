#include "base/staged_path.h"

#include <cerrno>
#include <cstdio>

#include "base/error.h"

namespace judge {

StagedPath::StagedPath(fs::path destination, std::string refusal)
    : destination_(std::move(destination)), refusal_(std::move(refusal)) {}

void StagedPath::refuse() const { throw InputError({destination_.string()}, refusal_); }

// The work is staged in this folder, because a rename cannot cross file systems.
fs::path StagedPath::nearest_existing_folder() const {
  fs::path folder = fs::absolute(destination_);
  while (!fs::exists(folder)) folder = folder.parent_path();
  TempDir::sweep(folder);
  TempDir::sweep((folder / "..").lexically_normal());
  if (!is_vacant(destination_)) refuse();
  if (!fs::is_directory(folder)) {
    throw InputError({folder.string()}, "is not a folder; choose another path");
  }
  return folder;
}

void StagedPath::move(const fs::path& from, const fs::path& to) const {
  if (fs::exists(fs::symlink_status(to))) refuse();
  if (std::rename(from.c_str(), to.c_str()) == 0) return;
  if (errno == ENOTEMPTY || errno == EEXIST || errno == ENOTDIR) refuse();
  throw_errno("make " + to.string());
}

void StagedPath::publish(const fs::path& last) const {
  if (!fs::is_directory(destination_) || !fs::is_directory(path_)) {
    if (destination_.has_parent_path()) fs::create_directories(destination_.parent_path());
    return move(path_, destination_);
  }
  // The scratch folder lies in the destination, so one entry is expected.
  if (list_folder(destination_).size() > 1) refuse();
  for (const fs::path& entry : list_folder(path_)) {
    if (entry.filename() != last) move(entry, destination_ / entry.filename());
  }
  move(path_ / last, destination_ / last);
}

bool is_vacant(const fs::path& path) {
  std::error_code absent;
  return !fs::exists(fs::symlink_status(path, absent)) ||
         (fs::is_directory(path) && fs::is_empty(path));
}

}  // namespace judge
