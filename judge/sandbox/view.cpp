#include "sandbox/view.h"

#include <linux/capability.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/text.h"
#include "sandbox/launcher/protocol.h"

namespace judge {
namespace {

// The list leaves out much of /usr, because problems are installed in /usr/share, and containers
// keep projects in /usr/src.
constexpr std::array system_paths{
    "/bin",
    "/lib",
    "/lib64",
    "/usr/bin",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/include",
    "/usr/local/lib",
    "/usr/local/include",
    "/usr/share/zoneinfo",
    "/etc/alternatives",
    "/etc/ld.so.cache",
    "/dev/null",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
};

// Returns the real path, and adds each link on the way to it.
fs::path follow_links(const fs::path& path, std::set<fs::path>& paths) {
  fs::path real;
  for (const fs::path& part : path) {
    if (part.empty() || part == ".") continue;
    real = part == ".." ? real.parent_path() : real / part;
    if (!fs::is_symlink(real)) continue;
    paths.insert(real);
    real = follow_links(real.parent_path() / fs::read_symlink(real), paths);
  }
  return real;
}

void add_with_targets(const fs::path& path, std::set<fs::path>& paths) {
  std::error_code missing;
  if (fs::exists(path, missing)) paths.insert(follow_links(fs::absolute(path), paths));
}

bool maps_nobody(const char* map) {
  const std::vector<std::string> numbers = split_words(read_file(map, mebibytes(1)));
  for (std::size_t i = 0; i + 2 < numbers.size(); i += 3) {
    const std::uint64_t first = std::stoull(numbers[i]);
    if (first <= launcher::nobody && launcher::nobody - first < std::stoull(numbers[i + 2])) {
      return true;
    }
  }
  return false;
}

bool can_act_for_other_users() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, 2> sets{};
  constexpr unsigned needed =
      1U << CAP_SETUID | 1U << CAP_SETGID | 1U << CAP_CHOWN | 1U << CAP_DAC_OVERRIDE;
  return syscall(SYS_capget, &header, sets.data()) == 0 && (sets[0].effective & needed) == needed;
}

}  // namespace

std::vector<fs::path> readable_paths(const std::vector<fs::path>& extra) {
  static const std::set<fs::path> of_the_system = [] {
    std::set<fs::path> paths;
    for (const char* path : system_paths) add_with_targets(path, paths);
    return paths;
  }();
  std::set<fs::path> sorted = of_the_system;
  for (const fs::path& path : extra) add_with_targets(path, sorted);

  std::vector<fs::path> outermost;
  for (const fs::path& path : sorted) {
    if (outermost.empty() || !is_within(path, outermost.back())) outermost.push_back(path);
  }
  return outermost;
}

bool runs_as_nobody() {
  static const bool possible = geteuid() == 0 && can_act_for_other_users() &&
                               maps_nobody("/proc/self/uid_map") &&
                               maps_nobody("/proc/self/gid_map");
  return possible;
}

bool is_reachable_for_runs(const fs::path& path) {
  if (!runs_as_nobody()) return true;
  const auto others_may = [](const fs::path& target, fs::perms access) {
    std::error_code error;
    return (fs::status(target, error).permissions() & access) == access && !error;
  };
  std::error_code error;
  const fs::path real = fs::canonical(path, error);
  for (fs::path above = real; above != above.parent_path();) {
    above = above.parent_path();
    if (!others_may(above, fs::perms::others_exec)) return false;
  }
  return others_may(real, fs::perms::others_read);
}

}  // namespace judge
