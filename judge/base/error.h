#pragma once

#include <exception>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

// Lines and columns count from 1; 0 and an empty file mean "not known".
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

// "file:line:column: message", then the excerpt and its caret. Safe to print on a terminal.
std::string describe(const Diagnostic& diagnostic);

// The user's fault: a bad call or a file that cannot be read.
class InputError : public std::runtime_error {
 public:
  explicit InputError(std::string message);
  InputError(Place place, std::string message);
  explicit InputError(std::vector<Diagnostic> diagnostics);

  // Never empty.
  const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }

 private:
  std::vector<Diagnostic> diagnostics_;
};

// The judge cannot do its job here.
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

// The words for the current errno.
std::string errno_text();

// Throws a JudgeError: "cannot <action>: <errno_text()>".
[[noreturn]] void throw_errno(std::string_view action);

}  // namespace judge
