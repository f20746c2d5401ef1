#pragma once

#include <cstdint>
#include <string>

#include "sandbox/layout.h"

namespace judge {

// The seccomp allow-list, as BPF programs for the launcher to install. Any other call fails with
// ENOSYS, since libraries probe for some and cope when they are absent.
//
// Installing the list takes longer than a small program does to run. So where there are many
// runs, the launcher installs it once on itself, and a run adds only what depends on its own pid
// and what takes back a fork server's rights. Either filter may be empty.
struct SyscallFilters {
  std::string for_launcher;
  std::string for_run;
  std::uint64_t call_key = 0;  // see launcher/keyed_call.h
  std::string for_broker;      // under Landlock; see launcher/broker.h
};

const SyscallFilters& syscall_filters(Isolation isolation, const BoxSpec& spec);

}  // namespace judge
