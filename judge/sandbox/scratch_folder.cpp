#include "sandbox/scratch_folder.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <utility>

#include "base/error.h"
#include "sandbox/launcher/protocol.h"
#include "sandbox/view.h"

namespace judge {
namespace {

fs::file_time_type last_change_of(const Fd& folder) {
  struct stat status{};
  if (fstat(folder.get(), &status) != 0) throw_errno("inspect the scratch folder");
  return fs::file_time_type(std::chrono::seconds(status.st_ctim.tv_sec) +
                            std::chrono::nanoseconds(status.st_ctim.tv_nsec));
}

bool has_entries(const Fd& folder) {
  constexpr ssize_t size_of_dot_and_dot_dot = 48;
  alignas(dirent64) std::array<char, 512> buffer{};
  lseek(folder.get(), 0, SEEK_SET);
  return getdents64(folder.get(), buffer.data(), buffer.size()) != size_of_dot_and_dot_dot;
}

}  // namespace

ScratchFolder::ScratchFolder(Fd folder)
    : folder_(std::move(folder)), made_(last_change_of(folder_)) {}

bool ScratchFolder::is_untouched() const {
  return last_change_of(folder_) == made_ && !has_entries(folder_);
}

void ScratchFolder::put(const NamedBlob& file) const {
  const fs::path name = file.name;
  if (!is_within("/scratch" / name, "/scratch")) {
    throw JudgeError("'" + file.name + "' is not a name within the scratch folder");
  }
  fs::path path = folder_.proc_path();
  for (const fs::path& folder : name.parent_path()) {
    path /= folder;
    if (mkdir(path.c_str(), 0700) == 0) hand_to_runs(path);
  }
  if (!name.has_filename()) return;
  path /= name.filename();
  const Fd made(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0700));
  if (!made) throw_errno("put " + file.name + " in the scratch folder");
  file.content.write_to(made.get(), file.name + " to the scratch folder");
  hand_to_runs(path);
}

void ScratchFolder::make_read_only() {
  if (std::exchange(is_read_only_, true)) return;
  constexpr fs::perms readable = fs::perms::owner_read | fs::perms::owner_exec;
  for (const auto& entry : fs::recursive_directory_iterator(folder_.proc_path())) {
    fs::permissions(entry.path(), readable);
  }
  fs::permissions(folder_.proc_path(), readable);
  made_ = last_change_of(folder_);
}

std::optional<Blob> ScratchFolder::file(const std::string& name) const {
  Fd opened(openat(folder_.get(), name.c_str(), O_RDONLY | O_NOFOLLOW | O_CLOEXEC));
  if (!opened || !fs::is_regular_file(opened.proc_path())) return std::nullopt;
  return Blob::open_file(std::move(opened));
}

std::vector<NamedBlob> ScratchFolder::files_under(const std::string& name) const {
  const fs::path top = folder_.proc_path();
  std::vector<NamedBlob> files;
  std::error_code missing;
  for (const auto& entry : fs::recursive_directory_iterator(top / name, missing)) {
    const std::string path = entry.path().lexically_relative(top);
    if (entry.is_directory()) files.push_back({path + "/", {}});
    if (const auto content = file(path)) files.push_back({path, Blob(content->read_all())});
  }
  return files;
}

void ScratchFolder::copy_to(const fs::path& folder) const {
  std::error_code error;
  fs::copy(folder_.proc_path() + "/.", folder,
           fs::copy_options::recursive | fs::copy_options::overwrite_existing, error);
  if (!error) return;
  // The library reports a full disk as an input/output error.
  if (is_on_a_full_disk(folder)) error = std::make_error_code(std::errc::no_space_on_device);
  throw JudgeError("cannot write to " + folder.string() + ": " + error.message());
}

bool is_on_a_full_disk(const fs::path& path) {
  std::error_code unknown;
  const fs::space_info space = fs::space(path, unknown);
  return !unknown && space.capacity > 0 && space.available < kibibytes(64).count;
}

void hand_to_runs(const fs::path& path) {
  if (runs_as_nobody() && lchown(path.c_str(), launcher::nobody, launcher::nobody) != 0) {
    throw_errno("give " + path.string() + " to the user nobody");
  }
}

}  // namespace judge
