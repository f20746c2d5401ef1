#pragma once

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/types.h>

#include <array>
#include <string>
#include <vector>

#include "sandbox/launcher/descriptor.h"
#include "sandbox/launcher/protocol.h"

namespace judge::launcher {

struct Launch {
  Request request;
  std::vector<std::string> command;
  std::vector<std::string> environment;
  std::array<int, answer_descriptor + 1> streams;
};

// One run's process, and any that it starts. None outlives this object.
class Process {
 public:
  Process() = default;
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  virtual ~Process() = default;

  pid_t pid() const { return pid_; }

  // Readable once the process has ended.
  int exit_event() const { return pidfd_.get(); }

  // Kills whatever still runs, and returns the first process's wait status.
  virtual int end(rusage& usage) = 0;

 protected:
  // Holding the folder open keeps alive the inode that a Landlock rule names.
  void hold_proc_folder() {
    proc_folder_ =
        Descriptor(open(("/proc/" + std::to_string(pid_)).c_str(), O_RDONLY | O_CLOEXEC));
  }

  pid_t pid_ = 0;
  Descriptor pidfd_;
  Descriptor proc_folder_;
};

}  // namespace judge::launcher
