#pragma once

#include <sys/types.h>

#include <cstdint>

namespace judge::launcher {

// What a run is using at one moment.
struct Usage {
  std::int64_t cpu_time = 0;  // microseconds
  std::uint64_t memory = 0;
  std::uint64_t stack = 0;
  std::uint64_t tasks = 0;
  bool is_busy = false;  // some thread is running, or waiting for a core or the disk
};

// `memory_limit` only lets this skip a costly check that cannot matter below the limit.
Usage usage_of_process(pid_t pid, std::uint64_t memory_limit);

// Returns the sum over all the launcher's descendants.
Usage usage_of_descendants(std::uint64_t memory_limit);

// Returns an upper bound on the bytes that the process has put in files, by writing or through
// mappings.
std::uint64_t most_written_by(pid_t pid);

// Whether one of our own threads is running, or waiting for a core or the disk.
bool is_own_thread_busy(pid_t thread);

// Whether the process waits for time to pass, and not for another process.
bool is_sleeping(pid_t pid);

}  // namespace judge::launcher
