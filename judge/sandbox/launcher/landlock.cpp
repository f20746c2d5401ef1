#include "sandbox/launcher/landlock.h"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>

namespace judge::launcher {
namespace {

// The constants are spelled out, since the headers at build time may be older than the kernel at
// run time.
constexpr std::uint64_t first_version_access = (1U << 13) - 1;
constexpr std::uint64_t refer_access = 1U << 13;     // from version 2
constexpr std::uint64_t truncate_access = 1U << 14;  // from version 3

constexpr std::uint64_t read_file_access =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE;
constexpr std::uint64_t read_folder_access = read_file_access | LANDLOCK_ACCESS_FS_READ_DIR;

bool add_rule(int ruleset, int path, std::uint64_t access) {
  const landlock_path_beneath_attr rule{access, path};
  return syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
}

}  // namespace

Landlock::Landlock(const std::vector<std::string>& readable, const std::string& scratch,
                   bool may_execute_scratch) {
  const long version =
      checked(syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION),
              "use Landlock");
  handled_ = first_version_access | (version >= 2 ? refer_access : 0) |
             (version >= 3 ? truncate_access : 0);

  for (const std::string& name : readable) {
    Descriptor path(open(name.c_str(), O_PATH | O_NOFOLLOW | O_CLOEXEC));
    struct stat status{};
    // A link's target has a rule of its own, or is not meant to be read.
    if (fstat(path.get(), &status) != 0 || S_ISLNK(status.st_mode)) continue;
    std::uint64_t access = S_ISDIR(status.st_mode) ? read_folder_access : read_file_access;
    if (name == "/dev/null") access |= LANDLOCK_ACCESS_FS_WRITE_FILE;
    rules_.push_back({std::move(path), access});
  }
  for (const char* name : host_facts) {
    Descriptor path(open(name, O_PATH | O_CLOEXEC));
    if (path) rules_.push_back({std::move(path), LANDLOCK_ACCESS_FS_READ_FILE});
  }
  // A solution may not execute its own files. If it executed one that it cannot read, its folder in
  // /proc would be closed to us, and we could not measure it.
  const std::uint64_t withheld = may_execute_scratch ? 0 : LANDLOCK_ACCESS_FS_EXECUTE;
  rules_.push_back(
      {Descriptor(checked(open(scratch.c_str(), O_PATH | O_CLOEXEC), "open " + scratch)),
       handled_ & ~withheld});
}

int Landlock::next_ruleset() const {
  // Each run leaves a rule behind, which every later run must copy.
  constexpr unsigned runs_per_ruleset = 12;
  if (runs_++ % runs_per_ruleset == 0) {
    ruleset_ =
        Descriptor(checked(syscall(SYS_landlock_create_ruleset, &handled_, sizeof handled_, 0),
                           "make Landlock rules"));
    for (const Rule& rule : rules_) {
      if (!add_rule(ruleset_.get(), rule.path.get(), rule.access))
        checked(-1, "make Landlock rules");
    }
  }
  return ruleset_.get();
}

bool Landlock::allow_proc_folder(int ruleset, const Descriptor& folder) {
  return add_rule(ruleset, folder.get(), read_folder_access);
}

}  // namespace judge::launcher
