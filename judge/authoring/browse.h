#pragma once

// Reads problems for `list` and `show`. Neither command runs a program.

#include <string>
#include <vector>

#include "problem/problem.h"

namespace judge {

struct ProblemListing {
  std::vector<Problem> problems;   // Their cases are not loaded.
  std::vector<Diagnostic> faults;  // Each unreadable problem gives its first error.
};

// Lists the problems under these folders. With no folder, it lists those that a command can find by
// name alone.
ProblemListing list_problems(const std::vector<std::string>& folders);

// Returns the statement as printable text. For a PDF it returns a line that names the file.
std::string readable_statement(const Problem& problem);

}  // namespace judge
