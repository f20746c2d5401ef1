#include "base/temp_dir.h"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

#include "base/error.h"

namespace judge {
namespace {

constexpr std::string_view temp_dir_prefix = ".judge-tmp-";

}  // namespace

fs::path system_temp_folder() {
  const std::string chosen = environment_value("TMPDIR");
  return ::access(chosen.c_str(), W_OK | X_OK) == 0 ? fs::absolute(chosen) : "/tmp";
}

TempDir::TempDir(const fs::path& parent) {
  // Another judge's sweep() may remove the new folder before it is locked. Then we make another.
  for (bool is_lost = true; is_lost;) {
    std::string name = (parent / temp_dir_prefix).string() + "XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw_errno("make a folder in " + parent.string());
    path_ = name;
    lock_ = try_lock_path(path_);
    is_lost = (!lock_ && errno == EWOULDBLOCK) || !fs::exists(path_);
  }
}

TempDir::~TempDir() {
  std::error_code left_for_sweep;
  fs::remove_all(path_, left_for_sweep);
}

void TempDir::sweep(const fs::path& parent) {
  std::error_code ignored;
  for (fs::directory_iterator entry(parent, ignored), end; entry != end; entry.increment(ignored)) {
    const fs::path& path = entry->path();
    struct stat status{};
    if (path.filename().native().starts_with(temp_dir_prefix) &&
        lstat(path.c_str(), &status) == 0 && S_ISDIR(status.st_mode) &&
        status.st_uid == geteuid()) {
      if (const Fd lock = try_lock_path(path)) fs::remove_all(path, ignored);
    }
  }
}

}  // namespace judge
