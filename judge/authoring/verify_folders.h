#pragma once

// Runs the steps of `verify` that surround its checks: finding the problems, loading each, making
// its recipes' cases and deriving its time limit. The checks are in grade/verify/. With a bank,
// library_tests.h adds a library's test files to the problems that they name.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "grade/verify/verify.h"
#include "problem/library_notes.h"

namespace judge {

struct VerifyRequest {
  // These are folders, or the names of problems. With none, the problems/ folder is meant, or else
  // the problem that the user is in.
  std::vector<std::string> paths;
  std::optional<std::string> changed_since;  // This is a git revision.
  // The bank holds the problems that a library's test files name.
  std::optional<fs::path> bank;
  CompilerOptions compiler;  // The test files are built with these.
  VerifyOptions options;
};

struct VerifyRun {
  std::vector<Verification> verifications;
  LibraryNotes library;
  // The gravest obstacle that any problem met, and the first cause of that kind.
  VerifyOutcome::Obstacle obstacle = VerifyOutcome::Obstacle::none;
  std::optional<Diagnostic> cause;

  bool is_ok() const;
};

// Verifies the problems in parallel. One that cannot be read does not stop the others. `show` gets
// the results in order, each as early as possible, and never while progress is being drawn.
// Throws InputError if a path holds nothing to verify.
VerifyRun verify_paths(const VerifyRequest& request, Builder& builder, const Settings& settings,
                       const std::function<void(const Verification&)>& show);

}  // namespace judge
