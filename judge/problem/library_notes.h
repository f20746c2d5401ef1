#pragma once

// What `verify --bank` has to say of a library's files that belongs to no problem's report.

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
