#pragma once

// The steps of `verify` around its checks: it finds the problems, loads each, makes its recipes'
// cases and settles its limits.

#include <functional>
#include <string>
#include <vector>

#include "grade/verify/verify.h"

namespace judge {

// The problems that the user's operands name. With none, those of the nearest problems/ folder, or
// the one that the user is in. Throws InputError.
std::vector<fs::path> folders_to_verify(std::vector<std::string> names);

// The problems share the cores, and one that cannot be read does not stop the others. `show` is
// given each result as soon as it has had those before it, and never while progress is being shown.
std::vector<VerifyOutcome> verify_folders(const std::vector<fs::path>& folders,
                                          const VerifyOptions& options, Builder& builder,
                                          Settings settings,
                                          const std::function<void(const Verification&)>& show);

}  // namespace judge
