#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace judge {

// Owns a file descriptor. Every descriptor that the judge opens is close-on-exec.
class Fd {
 public:
  Fd() = default;
  explicit Fd(int fd) : fd_(fd) {}
  Fd(Fd&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
  Fd& operator=(Fd&& other) noexcept {
    std::swap(fd_, other.fd_);
    other.close();
    return *this;
  }
  ~Fd() { close(); }

  int get() const { return fd_; }
  explicit operator bool() const { return fd_ >= 0; }
  void close();

  // Returns a path by which this process can open the same file again.
  std::string proc_path() const;

 private:
  int fd_ = -1;
};

struct Pipe {
  Fd read_end;
  Fd write_end;
};

Pipe make_pipe();

// Makes an unnamed file in memory, which can be sealed.
Fd make_memory_file();

// `what` names the file in the JudgeError that a failure throws.
void write_all(int fd, std::string_view bytes, std::string_view what);

// Returns 0 at the end of the file.
std::size_t read_some(int fd, std::span<char> buffer, std::string_view what);

}  // namespace judge
