#pragma once

// The `base` module holds what every other module needs, and knows nothing about judging:
//
//   error.h, faults.h, interrupt.h        errors, and stopping on Ctrl-C
//   fd.h, files.h, blob.h                 descriptors, files and large data
//   temp_dir.h, staged_path.h             work that is cleaned up, or appears in one step
//   text.h, unicode.h, units.h            strings, durations and sizes
//   parallel.h, random.h, fingerprint.h   threads, seeded numbers and hashes
//   yaml/, archive/                       YAML with line numbers; .zip and .tar files
//
// This header has two of the three kinds of failure: the user's is an InputError, and the judge's
// or the problem's is a JudgeError. A solution's failure is never thrown; it is a Verdict.

#include <exception>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

// A place in a user's file. Lines and columns count from 1. A 0 or an empty file name means that
// this part is not known.
struct Place {
  std::string file;
  int line = 0;
  int column = 0;
};

struct Diagnostic {
  Place place;
  std::string message;  // the cause, then the remedy
  std::string excerpt;  // the line at `place`, to show above a caret
};

// Formats "file:line:column: message", then the excerpt and its caret. The result is safe to print
// on a terminal.
std::string describe(const Diagnostic& diagnostic);

// A mistake that the user can mend, such as a bad flag or a malformed file. The judge exits with 2.
class InputError : public std::runtime_error {
 public:
  explicit InputError(std::string message);
  InputError(Place place, std::string message);
  explicit InputError(std::vector<Diagnostic> diagnostics);

  // There is always at least one diagnostic.
  const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }

 private:
  std::vector<Diagnostic> diagnostics_;
};

// A failure of the judge, the machine or the problem's own programs. The judge exits with 3.
class JudgeError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class MissingToolchain : public JudgeError {
 public:
  using JudgeError::JudgeError;
};

class Interrupted : public std::exception {
 public:
  const char* what() const noexcept override { return "interrupted"; }
};

// Returns the system's message for the current errno.
std::string errno_text();

// Throws a JudgeError: "cannot <action>: <errno_text()>".
[[noreturn]] void throw_errno(std::string_view action);

}  // namespace judge
