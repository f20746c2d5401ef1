#include "formats/folder_change.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "base/error.h"

namespace judge {
namespace {

// It holds two trees that mirror the problem: new contents, and marks for what goes.
constexpr const char* committed_name = ".judge-change";
constexpr const char* put_tree = "put";
constexpr const char* removed_tree = "removed";

// A change may have come with a stranger's problem, so it reaches only the problem's plain files.
bool may_change(const fs::path& file, const fs::path& folder) {
  const fs::path name = resolved_name(file).lexically_relative(folder);
  return std::none_of(name.begin(), name.end(),
                      [](const fs::path& part) { return part.native().starts_with('.'); });
}

bool is_real_folder(const fs::path& path) {
  std::error_code unreadable;
  return fs::is_directory(fs::symlink_status(path, unreadable));
}

void carry_out(const fs::path& folder) {
  const fs::path change = folder / committed_name;
  for (const std::string_view kind : {put_tree, removed_tree}) {
    const fs::path tree = change / kind;
    if (!fs::is_directory(fs::symlink_status(tree))) continue;
    const std::vector<fs::path> drafts(fs::recursive_directory_iterator(tree), {});
    for (const fs::path& draft : drafts) {
      const fs::path file = folder / draft.lexically_relative(tree);
      if (!fs::is_regular_file(fs::symlink_status(draft)) || !may_change(file, folder)) continue;
      if (kind == put_tree) {
        fs::rename(draft, file);
      } else {
        fs::remove_all(file);
      }
    }
  }
  fs::remove_all(change);
}

}  // namespace

fs::path resolved_name(const fs::path& file) {
  return fs::weakly_canonical(fs::absolute(file).parent_path()) / file.filename();
}

Fd lock_problem(const fs::path& folder) {
  Fd lock = lock_path(folder);
  try {
    if (is_real_folder(folder / committed_name)) carry_out(fs::canonical(folder));
  } catch (const fs::filesystem_error& error) {
    throw InputError({folder.string()},
                     "a change to its cases was cut short, and cannot be "
                     "finished: " +
                         error.code().message() + "; run `judge show` on it as its owner");
  }
  return lock;
}

void finish_committed_change(const fs::path& folder) {
  if (is_real_folder(folder / committed_name)) lock_problem(folder);
}

FolderChange::FolderChange(const fs::path& folder) : folder_(fs::canonical(folder)) {
  TempDir::sweep(folder_);
}

// What would fail once it is committed is refused now.
fs::path FolderChange::draft_of(const fs::path& file, const char* kind) const {
  if (!may_change(file, folder_)) {
    throw InputError({file.string()}, "is hidden, so it is not changed; rename it");
  }
  const fs::path name = resolved_name(file);
  if (::access(name.parent_path().c_str(), W_OK) != 0 ||
      (fs::exists(name) && ::access(name.c_str(), W_OK) != 0)) {
    throw_errno("write " + file.string());
  }
  return drafts_.path() / kind / name.lexically_relative(folder_);
}

void FolderChange::put(const fs::path& file, const Blob& content) const {
  const fs::path draft = draft_of(file, put_tree);
  const Fd made = create_file(draft);
  content.write_to(made.get(), file.native());
  struct stat model{};
  const bool exists = ::stat(file.c_str(), &model) == 0;
  if (exists ||
      (geteuid() == 0 && ::stat(resolved_name(file).parent_path().c_str(), &model) == 0)) {
    [[maybe_unused]] const int may_fail = fchown(made.get(), model.st_uid, model.st_gid);
  }
  if ((exists && fchmod(made.get(), model.st_mode & 07777) != 0) || fsync(made.get()) != 0) {
    throw_errno("write " + file.string());
  }
}

void FolderChange::remove(const fs::path& file) const { create_file(draft_of(file, removed_tree)); }

void FolderChange::commit() const {
  if (std::rename(drafts_.path().c_str(), (folder_ / committed_name).c_str()) != 0) {
    throw_errno("write in " + folder_.string());
  }
  carry_out(folder_);
}

}  // namespace judge
