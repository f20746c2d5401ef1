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

// What every run in this box is confined by.
struct Cell {
  Setup setup;
  Scratch scratch;
  Filter filter;
  std::optional<Landlock> landlock;
  pid_t broker = 0;  // its thread, under Landlock

  bool needs_seccomp() const { return setup.confinement != Confinement::none; }
};

Filter filter_from(std::string_view bytes);

// These make only system calls, so a child that shares our memory may use them. They return false
// on failure, and take a pid of 0 for the caller.
void fill_in_pid(Filter& filter, pid_t pid);
bool install_filter(const Filter& filter);
bool set_stack_limit(pid_t pid, const Request& request);
bool set_limits(pid_t pid, const Request& request, const Setup& setup);

}  // namespace judge::launcher
