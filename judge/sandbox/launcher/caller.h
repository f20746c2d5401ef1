#pragma once

// The broker's view of a run's thread that waits for it: the thread's memory, and what its paths
// lead to.

#include <linux/seccomp.h>
#include <sys/types.h>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "sandbox/launcher/descriptor.h"

namespace judge::launcher {

// Thrown to make the caller's system call fail.
struct CallFailure {
  int error;
};

[[noreturn]] inline void fail_call(int error) { throw CallFailure{error}; }

// Returns a system call's result, or fails the caller's call with its error.
template <typename Result>
Result or_failing(Result result) {
  if (result < 0) fail_call(errno);
  return result;
}

// Reads a symbolic link, as readlinkat does.
std::string target_of(int folder, const char* link);

// These links lead each process to its own folder in /proc. Beside each is the path within that
// folder.
inline constexpr std::array<std::pair<std::string_view, const char*>, 6> links_to_self{
    {{"/proc/self", ""},
     {"/proc/thread-self", ""},
     {"/dev/fd", "/fd"},
     {"/dev/stdin", "/fd/0"},
     {"/dev/stdout", "/fd/1"},
     {"/dev/stderr", "/fd/2"}}};

class Caller {
 public:
  // `may_share_memory` says that a caller may be a child that borrows its parent's memory, as after
  // vfork.
  explicit Caller(bool may_share_memory) : may_share_memory_(may_share_memory) {}

  // Makes this object stand for the thread that made `call`.
  void turn_to(int listener, const seccomp_notif& call);

  std::string read_path(std::uint64_t address);
  void write(std::uint64_t address, const void* bytes, std::size_t size);

  // Returns the link in /proc to one of the caller's descriptors, or for AT_FDCWD to its working
  // folder.
  std::string link_to(int descriptor) const;

  // Whether this is the folder in /proc of the thread or of its process.
  bool is_its_folder(std::string_view path) const;

  bool is_link_to_its_descriptor(std::string_view path) const;

  // Returns what the caller would read from the link /proc/self, /proc/self/exe or
  // /proc/thread-self. Returns nothing for any other path.
  std::optional<std::string> target_of_link_to_self(const std::string& path) const;

  // Returns a path that means to the broker what `path`, relative to `descriptor`, means to the
  // caller.
  std::string translate(int descriptor, const std::string& path, bool follows_link) const;

 private:
  std::string process_id() const;

  template <typename Transfer>
  std::size_t with_memory(Transfer transfer);

  bool may_share_memory_;
  int listener_ = -1;
  __u64 call_id_ = 0;
  std::string thread_id_;
  std::string folder_;  // the thread's folder in /proc
  // The file stays open from call to call, since opening it is much of a call's cost.
  Descriptor memory_;
};

}  // namespace judge::launcher
