#pragma once

#include <string>

namespace judge {

// The seccomp allow-list, as a BPF program for the launcher to install. Any other call fails with
// ENOSYS, since libraries probe for some and cope when they are absent.
const std::string& syscall_filter(bool allows_children);

}  // namespace judge
