#pragma once

#include <vector>

#include "base/error.h"

namespace judge {

// Collects InputErrors, so that the user sees several mistakes at once.
class Faults {
 public:
  // Runs `step`, and keeps any InputError that it throws. Once a screenful has been collected, this
  // throws them all.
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
