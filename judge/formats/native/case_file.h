#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/yaml/document.h"
#include "formats/folder_change.h"
#include "problem/problem.h"

namespace judge {

// One group, as read from its YAML file or from pairs of files.
struct GroupContent {
  Group group;
  std::vector<Case> cases;  // the stored ones, then the recipes'
  std::vector<Diagnostic> violations;
  std::vector<Diagnostic> warnings;
  std::vector<fs::path> named_files;      // by input_file and output_file, in normal form
  std::vector<Place> requirement_places;  // one for each of group.required
};

// The list of cases: the root itself, or what stands under `cases`.
std::optional<YamlNode> case_list_of(const YamlDocument& document);

// The group is named after the document's file. `problem` gives the settings.
GroupContent read_case_file(const YamlDocument& document, const Problem& problem);

// The stored cases that the file would have with these bytes, and these new files beside it; none
// if it could not be read.
std::optional<std::vector<Case>> stored_cases_in(const std::string& file, const std::string& bytes,
                                                 const Problem& problem,
                                                 const DraftFiles& new_files);

// In a function problem these check that the file holds the plain form.
Data input_from_file(const fs::path& file, const Problem& problem,
                     std::vector<Diagnostic>& violations);
Data output_from_file(const fs::path& file, const Problem& problem);

// Throws InputError, with no place, if a case cannot be called so.
void check_case_name(std::string_view name);

}  // namespace judge
