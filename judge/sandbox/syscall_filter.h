#pragma once

#include <string>

namespace judge {

// The seccomp allow-list, as BPF programs for the launcher to install. Any other call fails with
// ENOSYS, since libraries probe for some and cope when they are absent.
//
// Installing the whole list takes longer than a small program does to run. So where there are
// many runs, the launcher installs it once on itself, with the calls that it needs added, and
// each run installs a short filter that takes those back.
struct SyscallFilters {
  std::string for_launcher;  // may be empty
  std::string for_run;
};

const SyscallFilters& syscall_filters(bool allows_children);

}  // namespace judge
