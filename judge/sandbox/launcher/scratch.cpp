#include "sandbox/launcher/scratch.h"

#include <fcntl.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/statfs.h>

#include "sandbox/launcher/keyed_call.h"
#include "sandbox/launcher/proc_file.h"
#include "sandbox/launcher/protocol.h"
#include "sandbox/launcher/usage.h"

namespace judge::launcher {
namespace {

constexpr int deepest_folder = 32;

struct DiskUse {
  std::uint64_t bytes = 0;
  std::uint64_t files = 0;

  void count(const struct stat& status) {
    if (S_ISREG(status.st_mode)) bytes += static_cast<std::uint64_t>(status.st_blocks) * 512;
    ++files;
  }
};

// The call carries the key, or the broker would take it for a run's call.
bool get_status(int folder, const std::string& name, struct stat& status, int flags) {
  return keyed_call(SYS_newfstatat, folder, name.c_str(), &status, flags) == 0;
}

// A run can make a folder that its owner may not list. It cannot make links, so the name is safe.
// A folder that has the `needed` permissions keeps its own, since it may be read-only on purpose.
Descriptor open_subfolder(int parent, const std::string& name, mode_t needed = S_IRWXU) {
  struct stat status{};
  if (!get_status(parent, name, status, AT_SYMLINK_NOFOLLOW) || (status.st_mode & needed) != needed)
    keyed_call(SYS_fchmodat, parent, name.c_str(), 0700);
  return Descriptor(openat(parent, name.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

void measure_folder(int folder, int depth, DiskUse& use) {
  if (depth > deepest_folder) use.files += most_scratch_files;
  for (const std::string& name : entries_of(folder)) {
    struct stat status{};
    if (use.files > most_scratch_files) return;
    if (!get_status(folder, name, status, AT_SYMLINK_NOFOLLOW)) continue;
    use.count(status);
    if (S_ISDIR(status.st_mode))
      measure_folder(open_subfolder(folder, name, S_IRUSR | S_IXUSR).get(), depth + 1, use);
  }
}

void measure_deleted_files(const std::string& thread, int folder, DiskUse& use) {
  struct stat home{};
  get_status(folder, "", home, AT_EMPTY_PATH);
  const std::string table = thread + "/fd/";
  for (const std::string& number : entries_of(table)) {
    struct stat status{};
    if (get_status(AT_FDCWD, table + number, status, 0) && status.st_nlink == 0 &&
        status.st_dev == home.st_dev) {
      use.count(status);
    }
  }
}

// Moves each subfolder's content up before removing it, so that depth costs no descriptors.
void empty_folder(int folder) {
  std::uint64_t moved = 0;
  for (bool progress = true; progress;) {
    progress = false;
    for (const std::string& name : entries_of(folder)) {
      if (unlinkat(folder, name.c_str(), 0) == 0) continue;
      const Descriptor inner = open_subfolder(folder, name);
      for (const std::string& child : entries_of(inner.get())) {
        if (unlinkat(inner.get(), child.c_str(), 0) == 0) continue;
        open_subfolder(inner.get(), child);
        while (renameat2(inner.get(), child.c_str(), folder, std::to_string(++moved).c_str(),
                         RENAME_NOREPLACE) != 0 &&
               errno == EEXIST) {
        }
      }
      progress = unlinkat(folder, name.c_str(), AT_REMOVEDIR) == 0 || progress;
    }
  }
}

}  // namespace

Scratch::Scratch(std::string path, bool is_mount) : path_(std::move(path)), is_mount_(is_mount) {
  if (!is_mount) checked(mkdir(path_.c_str(), 0700), "make " + path_);
}

void Scratch::renew(std::uint64_t capacity) {
  if (is_mount_) {
    if (folder_) checked(umount2(path_.c_str(), MNT_DETACH), "unmount the scratch folder");
    const std::string options = "mode=700,size=" + std::to_string(capacity) +
                                ",nr_inodes=" + std::to_string(2 * most_scratch_files);
    checked(mount("scratch", path_.c_str(), "tmpfs", MS_NOSUID | MS_NODEV, options.c_str()),
            "mount a scratch folder");
  }
  folder_ = open_subfolder(AT_FDCWD, path_);  // The judge may have made it read-only.
  checked(folder_.get(), "open " + path_);
  empty_folder(folder_.get());
  if (!entries_of(folder_.get()).empty()) checked(-1, "empty " + path_);
}

bool Scratch::exceeds(std::uint64_t most_bytes, pid_t holder) const {
  DiskUse use;
  if (is_mount_) {
    struct statfs status{};
    checked(fstatfs(folder_.get(), &status), "measure the scratch folder");
    use = {(status.f_blocks - status.f_bfree) * status.f_bsize,
           status.f_files - status.f_ffree - 1};
  } else {
    measure_folder(folder_.get(), 0, use);
    if (holder != 0) {
      const std::string thread = live_thread_of("/proc/" + std::to_string(holder));
      // A deleted file also lives on while it is mapped, and then nothing gives its size.
      if (most_written_by(holder) > most_bytes && maps_a_deleted_file(thread, path_)) return true;
      measure_deleted_files(thread, folder_.get(), use);
    }
  }
  return use.bytes > most_bytes || use.files > most_scratch_files;
}

void remove_tree(const std::string& path) {
  empty_folder(open_subfolder(AT_FDCWD, path).get());
  rmdir(path.c_str());
}

}  // namespace judge::launcher
