#pragma once

// Landlock cannot refuse the calls that only ask about a path: stat and its kin, readlink, and
// open with O_PATH. A seccomp filter therefore suspends them, and a thread of the launcher, the
// broker, makes each call itself and hands back the result. To a run, a file that it may not read
// is then missing, as it is under namespaces.
//
// The broker opens the path once, asks the kernel where that file lies, and answers from the same
// descriptor. So a run gains nothing by changing the path in its memory meanwhile. A run never
// holds a descriptor of a file that it may not read, so what it asks about a descriptor needs no
// check.
//
// The broker also sees to it that a solution signals only itself. That spares each run a filter of
// its own, which takes longer to install than the broker takes to answer a small run's calls.

#include <sys/types.h>

#include <string>
#include <vector>

#include "sandbox/launcher/cell.h"

namespace judge::launcher {

// Installs `filter` on the calling thread, and answers the calls that it suspends for as long as
// the process lives. `readable` holds real paths. Returns the id of the broker's thread.
pid_t start_broker(const Filter& filter, std::vector<std::string> readable, bool allows_children);

}  // namespace judge::launcher
