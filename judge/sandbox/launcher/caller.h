#pragma once

// A run's thread while it waits for the broker: its memory, and what its paths lead to.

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

// The links that lead each process to its own folder in /proc, and to what within that folder.
inline constexpr std::array<std::pair<std::string_view, const char*>, 6> links_to_self{
    {{"/proc/self", ""},
     {"/proc/thread-self", ""},
     {"/dev/fd", "/fd"},
     {"/dev/stdin", "/fd/0"},
     {"/dev/stdout", "/fd/1"},
     {"/dev/stderr", "/fd/2"}}};

class Caller {
 public:
  // `may_share_memory`: its processes may be children that borrow their parent's memory.
  explicit Caller(bool may_share_memory) : may_share_memory_(may_share_memory) {}

  // Becomes the thread that made this call.
  void turn_to(int listener, const seccomp_notif& call);

  std::string read_path(std::uint64_t address);
  void write(std::uint64_t address, const void* bytes, std::size_t size);

  // The link in /proc to one of its descriptors, or for AT_FDCWD to its working folder.
  std::string link_to(int descriptor) const;

  // Whether this is the folder in /proc of the thread or of its process.
  bool is_its_folder(std::string_view path) const;

  bool is_link_to_its_descriptor(std::string_view path) const;

  // What it would read in /proc/self, /proc/self/exe or /proc/thread-self; none for other paths.
  std::optional<std::string> target_of_link_to_self(const std::string& path) const;

  // A path that means to us what `path`, relative to `descriptor`, means to the caller.
  std::string translate(int descriptor, const std::string& path, bool follows_link) const;

 private:
  std::string process_id() const;

  template <typename Transfer>
  std::size_t with_memory(Transfer transfer);

  bool may_share_memory_;
  int listener_ = -1;
  __u64 call_id_ = 0;
  std::string thread_id_;
  std::string folder_;  // the thread's, in /proc
  Descriptor memory_;   // kept from call to call, since opening it is much of a call's cost
};

}  // namespace judge::launcher
