#pragma once

#include <vector>

#include "base/error.h"

namespace judge {

// Gathers faults, so that the user sees several at once.
class Faults {
 public:
  // Runs `step`, and keeps the InputError that it throws. Throws them all once there is a
  // screenful.
  template <typename Step>
  void attempt(const Step& step) {
    try {
      step();
    } catch (const InputError& error) {
      keep(error);
    }
  }

  void throw_if_any() const;

 private:
  void keep(const InputError& error);

  std::vector<Diagnostic> found_;
};

}  // namespace judge
