#pragma once

// Reads a function problem's typed values from YAML nodes.

#include <string_view>
#include <vector>

#include "base/error.h"
#include "base/yaml/document.h"
#include "formats/folder_boundary.h"
#include "problem/problem.h"

namespace judge {

// Calls `parse`, and reports any InputError from it at the node's place.
template <typename Parse>
auto parsed_at(const YamlNode& node, const Parse& parse) {
  try {
    return parse();
  } catch (const InputError& error) {
    node.fail(error.diagnostics().front().message);
  }
}

// Returns a scalar's text. Refuses one that YAML has cut at a '#' which looks like a part of the
// data, as in "Case #1: 5" or a grid's row.
std::string_view whole_text_at(const YamlNode& node);

// Returns the path that the node names, relative to `folder`. It must lie within the boundary.
fs::path path_at(const YamlNode& node, const fs::path& folder, const FolderBoundary& boundary);

// The declared type decides how the node is read. `name` stands for the value in errors.
Value read_value(const YamlNode& node, Type type, std::string_view name);

// `input` is a map by parameter name, or the bare value of the only parameter. A broken constraint
// is added to `violations`.
Values read_arguments(const YamlNode& input, const Problem& problem,
                      std::vector<Diagnostic>& violations);

// Reads a function problem's answer. A class's results take their types from the calls in `input`.
Data read_output(const YamlNode& output, const Problem& problem, const Data& input);

}  // namespace judge
