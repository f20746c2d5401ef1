#pragma once

#include "base/yaml/document.h"
#include "problem/problem.h"

namespace judge {

// Adds what `expect` in problem.yaml says to the known solutions. find_programs() must have run.
void read_expectations(const YamlNode& expect, Problem& problem);

}  // namespace judge
