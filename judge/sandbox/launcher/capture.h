#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "sandbox/launcher/descriptor.h"

namespace judge::launcher {

// A pipe that a run writes to, and what has come through it.
class Capture {
 public:
  enum class Keep : char {
    all,   // in memory while it is small, then in a file
    ends,  // the beginning and the end
  };

  Capture(Keep keep, std::uint64_t limit);

  int read_end() const { return read_end_.get(); }
  int write_end() const { return write_end_.get(); }

  // Reads what is waiting, up to about a pipe's worth, and returns its size.
  std::size_t drain();

  std::uint64_t size() const { return size_; }
  bool is_over_limit() const { return size_ > limit_; }
  const Descriptor& spill() const { return spill_; }

  // Returns what is kept in memory, which is nothing once the output has spilled to a file.
  std::string text() const;

 private:
  void keep(std::string_view bytes);
  void write_to_spill(std::string_view bytes);

  Keep keep_;
  std::uint64_t limit_;
  Descriptor read_end_;
  // We keep this end open, so that the run's exit wakes the launcher only once.
  Descriptor write_end_;
  std::uint64_t size_ = 0;
  std::string head_;
  std::string tail_;
  Descriptor spill_;
};

}  // namespace judge::launcher
