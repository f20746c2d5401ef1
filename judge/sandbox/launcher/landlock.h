#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "sandbox/launcher/descriptor.h"

namespace judge::launcher {

// What runtimes read to learn about the machine.
inline constexpr std::array host_facts{"/proc/cpuinfo", "/proc/meminfo", "/proc/stat"};

// Limits a process to reading some paths and writing one folder.
class Landlock {
 public:
  // Throws if the kernel does not offer it.
  Landlock(const std::vector<std::string>& readable, const std::string& scratch,
           bool may_execute_scratch);

  // The rules for one process, which may also read its own folder in /proc. Makes only system
  // calls, so a child that shares our memory may use it. Empty on failure.
  Descriptor ruleset(const Descriptor& proc_folder) const;

 private:
  struct Rule {
    Descriptor path;
    std::uint64_t access;
  };

  std::uint64_t handled_ = 0;
  std::vector<Rule> rules_;
};

}  // namespace judge::launcher
