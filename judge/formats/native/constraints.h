#pragma once

#include "base/yaml/document.h"
#include "problem/input/form.h"

namespace judge {

// Reads `input` and `constraints` from problem.yaml. The problem's function must have been read.
std::shared_ptr<const InputForm> read_input_form(const YamlNode& root, const Problem& problem);

// Reads `constraints` in either form: a rule on each line, or a map from each name to its bounds.
Rules read_constraints(const YamlNode& node, const std::shared_ptr<const Shape>& shape);

}  // namespace judge
