#include "base/fd.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "base/error.h"

namespace judge {

void Fd::close() {
  if (fd_ >= 0) ::close(std::exchange(fd_, -1));
}

std::string Fd::proc_path() const { return "/proc/self/fd/" + std::to_string(fd_); }

Pipe make_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw_errno("make a pipe");
  return {Fd(ends[0]), Fd(ends[1])};
}

Fd make_memory_file() {
  Fd file(memfd_create("judge", MFD_CLOEXEC | MFD_ALLOW_SEALING));
  if (!file) throw_errno("make a file in memory");
  return file;
}

void write_all(int fd, std::string_view bytes, std::string_view what) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(fd, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) throw_errno("write " + std::string(what));
    if (written > 0) bytes.remove_prefix(written);
  }
}

std::size_t read_some(int fd, std::span<char> buffer, std::string_view what) {
  while (true) {
    const ssize_t size = ::read(fd, buffer.data(), buffer.size());
    if (size >= 0) return size;
    if (errno != EINTR) throw_errno("read " + std::string(what));
  }
}

}  // namespace judge
