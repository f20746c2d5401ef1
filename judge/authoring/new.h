#pragma once

// `judge new`: makes a problem's folder from the templates in resources/new/.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/files.h"
#include "problem/input/form.h"

namespace judge {

struct NewProblem {
  fs::path folder;
  std::vector<std::string> files;  // These paths are relative to `folder`.
};

// Makes a problem that passes `verify`; a failure leaves nothing behind. With no signature it is a
// stdin/stdout problem. A bare name goes into the nearest problems/ folder, if there is one.
NewProblem make_problem(const std::string& name, const std::optional<std::string>& signature);

// Makes a stdin/stdout problem with this input layout. `draw` returns a small legal input, which
// becomes the sample. It is a parameter because `search` depends on this module.
NewProblem make_laid_out_problem(const std::string& name, const std::string& layout,
                                 const std::function<std::string(const InputForm&)>& draw);

}  // namespace judge
