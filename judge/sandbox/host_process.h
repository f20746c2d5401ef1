#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "base/fd.h"

namespace judge {

// A trusted program that runs outside any box, such as a launcher or the judge itself. The
// command's first word is a path. The destructor waits for the process.
class HostProcess {
 public:
  struct Streams {
    int input = -1;  // -1 stands for /dev/null. stderr always goes there.
    int output = -1;
  };

  HostProcess(const std::vector<std::string>& command, Streams streams);
  HostProcess(const HostProcess&) = delete;
  HostProcess& operator=(const HostProcess&) = delete;
  ~HostProcess();

  // Waits for the process, and returns whether it exited with 0.
  bool wait();

  // Lets the process run on after the judge has exited.
  void detach() { pid_ = 0; }

 private:
  pid_t pid_ = 0;
};

}  // namespace judge
