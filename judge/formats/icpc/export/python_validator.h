#pragma once

#include <functional>
#include <string>
#include <vector>

#include "problem/input/shape.h"

namespace judge::exporter {

struct GroupRules {
  std::string group;  // they hold where the validator is called with `--group` and this name
  Rules rules;
};

// A Python program that accepts what the layout and the rules do, made from the same trees, but
// that refuses stray blanks.
// `leave_out` is told of each pattern that Python cannot match.
std::string python_validator(const Shape& shape, const std::vector<GroupRules>& rules,
                             const std::function<void(const std::string&)>& leave_out);

}  // namespace judge::exporter
