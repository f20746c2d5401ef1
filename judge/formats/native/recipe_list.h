#pragma once

#include "base/yaml/document.h"
#include "problem/problem.h"

namespace judge {

// Returns the cases that one item of a group's `generate` stands for, with no data yet. Each is a
// copy of `model` with a generator, and with its name added to the id.
std::vector<Case> cases_of_recipe(const YamlNode& recipe, const Case& model,
                                  const Problem& problem);

// Reads a command line, which is a list of words or one word.
std::vector<std::string> arguments_at(const YamlNode& node);

}  // namespace judge
