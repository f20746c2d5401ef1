#pragma once

#include <cstdint>
#include <string>

#include "sandbox/layout.h"

namespace judge {

// The seccomp allow-list, as BPF programs for the launcher to install. Any other call fails with
// ENOSYS, since libraries probe for some calls and cope when they are absent.
//
// Installing the list takes longer than a small program takes to run. So in a box for solutions,
// the launcher installs it once on itself, and the runs inherit it. A run then adds only the rules
// that depend on its own pid, and those that take back a fork server's extra rights. Either filter
// may be empty.
struct SyscallFilters {
  std::string for_launcher;
  std::string for_run;
  std::uint64_t call_key = 0;  // See launcher/keyed_call.h.
  std::string for_broker;      // Only Landlock needs it; see launcher/broker.h.
};

const SyscallFilters& syscall_filters(Isolation isolation, const BoxSpec& spec);

}  // namespace judge
