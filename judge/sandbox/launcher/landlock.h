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

  // The rules for the next run, less the one for its folder in /proc. Adding all the rules takes
  // long, so several runs in turn share a ruleset: the folder of one that has ended shows nothing.
  int next_ruleset() const;

  // Makes only a system call, so a child that shares our memory may use it. False on failure.
  static bool allow_proc_folder(int ruleset, const Descriptor& folder);

 private:
  struct Rule {
    Descriptor path;
    std::uint64_t access;
  };

  std::uint64_t handled_ = 0;
  std::vector<Rule> rules_;
  mutable Descriptor ruleset_;
  mutable unsigned runs_ = 0;
};

}  // namespace judge::launcher
