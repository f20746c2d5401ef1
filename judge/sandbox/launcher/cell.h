#pragma once

#include <linux/filter.h>
#include <sys/types.h>

#include <optional>
#include <string_view>
#include <vector>

#include "sandbox/launcher/landlock.h"
#include "sandbox/launcher/protocol.h"
#include "sandbox/launcher/scratch.h"

namespace judge::launcher {

using Filter = std::vector<sock_filter>;

// Everything that confines the runs in this box. It is set up once.
struct Cell {
  Setup setup;
  Scratch scratch;
  Filter filter;
  std::optional<Landlock> landlock;
  pid_t broker = 0;  // the id of the broker's thread, under Landlock

  bool needs_seccomp() const { return setup.confinement != Confinement::none; }
};

Filter filter_from(std::string_view bytes);

// These make only system calls, so a child that shares our memory may use them. They return false
// on failure. For the two that set limits, a pid of 0 means the calling process.
void fill_in_pid(Filter& filter, pid_t pid);
bool install_filter(const Filter& filter);
bool set_stack_limit(pid_t pid, const Request& request);
bool set_limits(pid_t pid, const Request& request, const Setup& setup);

}  // namespace judge::launcher
