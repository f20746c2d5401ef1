#include "sandbox/launcher/caller.h"

#include <fcntl.h>
#include <sys/ioctl.h>

#include <algorithm>
#include <array>
#include <climits>

#include "sandbox/launcher/proc_file.h"

namespace judge::launcher {

std::string target_of(int folder, const char* link) {
  std::array<char, PATH_MAX> target{};
  const ssize_t size = or_failing(readlinkat(folder, link, target.data(), target.size()));
  return {target.data(), static_cast<std::size_t>(size)};
}

void Caller::turn_to(int listener, const seccomp_notif& call) {
  std::string thread_id = std::to_string(call.pid);
  if (thread_id != thread_id_ || may_share_memory_) memory_ = {};
  listener_ = listener;
  call_id_ = call.id;
  thread_id_ = std::move(thread_id);
  folder_ = "/proc/" + thread_id_;
}

// Older profiles of Docker refuse process_vm_readv, and none refuses /proc/PID/mem.
template <typename Transfer>
std::size_t Caller::with_memory(Transfer transfer) {
  // Memory that exec or exit has freed since it was opened transfers 0 bytes.
  ssize_t size = memory_ ? transfer(memory_.get()) : 0;
  if (size == 0) {
    Descriptor memory(open((folder_ + "/mem").c_str(), O_RDWR | O_CLOEXEC));
    // Unless the thread still waits, its id may by now be another process's.
    if (!memory || ioctl(listener_, SECCOMP_IOCTL_NOTIF_ID_VALID, &call_id_) != 0)
      fail_call(EACCES);
    memory_ = std::move(memory);
    size = transfer(memory_.get());
  }
  if (size <= 0) fail_call(EFAULT);
  return static_cast<std::size_t>(size);
}

std::string Caller::read_path(std::uint64_t address) {
  std::string path;
  while (path.size() < PATH_MAX) {
    std::array<char, 256> chunk{};
    const std::size_t size = with_memory([&](int memory) {
      return pread(memory, chunk.data(), chunk.size(), static_cast<off_t>(address + path.size()));
    });
    const std::string_view text(chunk.data(), size);
    const std::size_t end = text.find('\0');
    path += text.substr(0, end);
    if (end != std::string_view::npos) return path;
  }
  fail_call(ENAMETOOLONG);
}

void Caller::write(std::uint64_t address, const void* bytes, std::size_t size) {
  const std::size_t written = with_memory(
      [&](int memory) { return pwrite(memory, bytes, size, static_cast<off_t>(address)); });
  if (written != size) fail_call(EFAULT);
}

std::string Caller::link_to(int descriptor) const {
  return folder_ + (descriptor == AT_FDCWD ? "/cwd" : "/fd/" + std::to_string(descriptor));
}

std::string Caller::process_id() const {
  const std::string status = read_proc_file(folder_ + "/status");
  std::string_view rest = status;
  rest.remove_prefix(std::min(rest.find("\nTgid:"), rest.size()));
  return std::to_string(take_number(rest));
}

bool Caller::is_its_folder(std::string_view path) const {
  return path == folder_ || (path.starts_with("/proc/") && path == "/proc/" + process_id());
}

bool Caller::is_link_to_its_descriptor(std::string_view path) const {
  const std::string_view table = path.substr(0, path.find_last_not_of("0123456789") + 1);
  return table.ends_with("/fd/") && is_its_folder(table.substr(0, table.size() - 4));
}

std::optional<std::string> Caller::target_of_link_to_self(const std::string& path) const {
  if (path == "/proc/self/exe") return target_of(AT_FDCWD, (folder_ + "/exe").c_str());
  if (path == "/proc/self") return process_id();
  if (path == "/proc/thread-self") return process_id() + "/task/" + thread_id_;
  return std::nullopt;
}

std::string Caller::translate(int descriptor, const std::string& path, bool follows_link) const {
  if (!path.starts_with('/')) return link_to(descriptor) + "/" + path;
  for (const auto& [link, target] : links_to_self) {
    if (!path.starts_with(link)) continue;
    const std::string rest = path.substr(link.size());
    if (rest.empty() ? follows_link : rest.front() == '/') return folder_ + target + rest;
  }
  return path;
}

}  // namespace judge::launcher
