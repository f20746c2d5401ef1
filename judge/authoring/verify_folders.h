#pragma once

// The steps of `verify` around its checks: it finds the problems, loads each, makes its recipes'
// cases and settles its limits.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "grade/verify/verify.h"

namespace judge {

struct VerifyRequest {
  // Folders, or the names of problems. With none, the problems/ folder is meant, or else the
  // problem that the user is in.
  std::vector<std::string> paths;
  std::optional<std::string> changed_since;  // a git revision
  VerifyOptions options;
};

struct VerifyRun {
  std::vector<Verification> verifications;
  // The gravest obstacle that any problem met, and the first cause of that kind.
  VerifyOutcome::Obstacle obstacle = VerifyOutcome::Obstacle::none;
  std::optional<Diagnostic> cause;

  bool is_ok() const;
};

// The problems share the cores, and one that cannot be read does not stop the others. `show` is
// given each result as soon as it has had those before it, and never while progress is being shown.
// Throws InputError if a path names no problem.
VerifyRun verify_paths(const VerifyRequest& request, Builder& builder, const Settings& settings,
                       const std::function<void(const Verification&)>& show);

}  // namespace judge
