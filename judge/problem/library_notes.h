#pragma once

// What `verify` has to say that belongs to no problem's report. It is about a library's files, or a
// contest's problems.yaml.

#include <vector>

#include "base/error.h"

namespace judge {

struct LibraryNotes {
  std::vector<Diagnostic> ignored;   // The author marked these files IGNORE.
  std::vector<Diagnostic> warnings;  // These files, or these marks, could not be judged here.
  std::vector<Diagnostic> errors;    // These files or their marks cannot be read.
  bool ok = true;

  bool is_empty() const { return ignored.empty() && warnings.empty() && errors.empty(); }
};

}  // namespace judge
