#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "base/fd.h"

namespace judge {

// A trusted program, run outside any box: a launcher, or the judge itself.
// The command's first word is a path. Its owner waits for it on going.
class HostProcess {
 public:
  struct Streams {
    int input = -1;  // -1 stands for /dev/null, which stderr always is
    int output = -1;
  };

  HostProcess(const std::vector<std::string>& command, Streams streams);
  HostProcess(const HostProcess&) = delete;
  HostProcess& operator=(const HostProcess&) = delete;
  ~HostProcess();

  // True if it exited with 0.
  bool wait();

  // Leaves it to run on after the judge has exited.
  void detach() { pid_ = 0; }

 private:
  pid_t pid_ = 0;
};

}  // namespace judge
