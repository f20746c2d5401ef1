#pragma once

#include <functional>
#include <string>
#include <vector>

#include "problem/input/shape.h"

namespace judge::exporter {

struct GroupRules {
  std::string group;  // The rules hold when the validator is called with `--group` and this name.
  Rules rules;
};

// Returns a Python input validator for the layout and the rules. It accepts what the judge does,
// except that it refuses stray blanks. `leave_out` is told of each pattern that Python cannot
// match.
std::string python_validator(const Shape& shape, const std::vector<GroupRules>& rules,
                             const std::function<void(const std::string&)>& leave_out);

}  // namespace judge::exporter
