#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "sandbox/launcher/descriptor.h"

namespace judge::launcher {

// Runtimes read these files to learn about the machine.
inline constexpr std::array host_facts{"/proc/cpuinfo", "/proc/meminfo", "/proc/stat"};

// Limits a process to reading some paths and writing one folder.
class Landlock {
 public:
  // Throws if the kernel does not offer Landlock.
  Landlock(const std::vector<std::string>& readable, const std::string& scratch,
           bool may_execute_scratch);

  // Returns the ruleset for the next run, which still lacks the rule for the run's folder in /proc.
  // Adding all the rules is slow, so several runs in turn share a ruleset. That is safe, because
  // the folder of a run that has ended shows nothing.
  int next_ruleset() const;

  // Makes only a system call, so a child that shares our memory may use it. Returns false on
  // failure.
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
