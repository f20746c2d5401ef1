#pragma once

#include <linux/filter.h>
#include <sys/resource.h>
#include <sys/types.h>

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "launcher/descriptor.h"
#include "launcher/landlock.h"
#include "launcher/protocol.h"
#include "launcher/scratch.h"

namespace judge::launcher {

// What every run in this box is confined by.
struct Cell {
  Setup setup;
  Scratch scratch;
  std::vector<sock_filter> filter;
  std::optional<Landlock> landlock;
};

struct Launch {
  Request request;
  std::vector<std::string> command;
  std::vector<std::string> environment;
  std::array<int, answer_descriptor + 1> streams;
};

// One run's process, and any that it starts. None outlives this object.
class Child {
 public:
  // Throws if it cannot be confined or executed.
  Child(const Cell& cell, const Launch& launch);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  pid_t pid() const { return pid_; }

  // Readable once the process has ended.
  int exit_event() const { return pidfd_.get(); }

  // Kills whatever still runs, and returns the first process's wait status.
  int end(rusage& usage);

 private:
  pid_t pid_ = 0;
  Descriptor pidfd_;
  Descriptor proc_folder_;  // keeps alive the inode that a Landlock rule names
};

}  // namespace judge::launcher
