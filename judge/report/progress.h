#pragma once

#include <cstddef>
#include <mutex>
#include <string_view>

#include "base/units.h"

namespace judge {

// Shows progress as one line on stderr, redrawn in place. The line appears only on a terminal and
// only once the work has taken a while, and is erased at the end. Any thread may update it.
class ProgressLine {
 public:
  ProgressLine();
  ~ProgressLine();

  // A total of 0 means that the total is not known.
  void update(std::string_view activity, std::size_t done, std::size_t total);
  void erase();

  // After this call, a whole line is printed now and then if stderr is not a terminal.
  void show_in_pipes();

 private:
  std::mutex mutex_;
  Stopwatch clock_;
  Duration next_draw_;
  bool enabled_;
  bool is_logged_ = false;
  bool drawn_ = false;
};

}  // namespace judge
