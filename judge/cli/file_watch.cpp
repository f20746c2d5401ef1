#include "cli/file_watch.h"

#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

#include "base/interrupt.h"

namespace judge {
namespace {

constexpr int milliseconds_between_looks = 50;

// False if stdout has lost its reader.
bool rest_between_looks() {
  std::array<pollfd, 2> events{{{STDOUT_FILENO, 0}, {interrupt_fd(), POLLIN}}};
  poll(events.data(), events.size(), milliseconds_between_looks);
  throw_if_interrupted();
  return events[0].revents == 0;
}

}  // namespace

void FileWatch::add(const std::vector<fs::path>& paths) {
  for (const fs::path& path : paths) seen_.try_emplace(path, version_of(path));
}

bool FileWatch::has_changed() const {
  return std::ranges::any_of(seen_,
                             [](const auto& one) { return version_of(one.first) != one.second; });
}

bool FileWatch::wait_for_save() {
  for (bool was_changing = false; rest_between_looks();) {
    const bool is_changing = look_again();
    if (was_changing && !is_changing) return true;
    was_changing = is_changing;
  }
  return false;
}

FileWatch::Version FileWatch::version_of(const fs::path& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return {};
  return {static_cast<std::int64_t>(status.st_ino), status.st_size, status.st_ctim.tv_sec,
          status.st_ctim.tv_nsec};
}

bool FileWatch::look_again() {
  bool changed = false;
  for (auto& [path, version] : seen_) {
    const Version now = version_of(path);
    changed = std::exchange(version, now) != now || changed;
  }
  return changed;
}

}  // namespace judge
