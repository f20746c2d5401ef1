#pragma once

// Reads a case file: the YAML file in tests/ that holds one group's settings, cases and recipes.

#include <optional>
#include <string>
#include <vector>

#include "base/yaml/document.h"
#include "formats/folder_change.h"
#include "problem/problem.h"

namespace judge {

// This is one group, as read from its YAML file or from pairs of files.
struct GroupContent {
  Group group;
  std::vector<Case> cases;  // The stored cases come first, and then the recipes'.
  std::vector<Diagnostic> violations;
  std::vector<Diagnostic> warnings;
  // The cases name these in input_file and output_file. The paths are in normal form.
  std::vector<fs::path> named_files;
  std::vector<Place> requirement_places;  // There is one for each of group.required.
};

// Returns the list of cases, which is the root itself or what stands under `cases`.
std::optional<YamlNode> case_list_of(const YamlDocument& document);

// The group is named after the document's file. `problem` gives the settings.
GroupContent read_case_file(const YamlDocument& document, const Problem& problem);

// Returns the stored cases that the file would have with these bytes, and with these new files
// beside it. Returns nothing if it could not be read. Writers use this to check an edit.
std::optional<std::vector<Case>> stored_cases_in(const std::string& file, const std::string& bytes,
                                                 const Problem& problem,
                                                 const DraftFiles& new_files);

// These read a case's data from a file. In a function problem they check that it holds the plain
// form.
Data input_from_file(const fs::path& file, const Problem& problem,
                     std::vector<Diagnostic>& violations);
Data output_from_file(const fs::path& file, const Problem& problem);

// Throws InputError, with no place, if a case cannot be called so.
void check_case_name(std::string_view name);

}  // namespace judge
