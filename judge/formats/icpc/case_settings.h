#pragma once

#include <map>

#include "formats/icpc/metadata.h"

namespace judge::icpc {

// Holds the keys of a folder's or a case's YAML file, laid over those that it inherits from the
// folders above.
class GroupKeys {
 public:
  GroupKeys overlaid(const std::optional<YamlNode>& file) const;

  std::optional<YamlNode> find(std::string_view key) const;
  // Finds a key only in the innermost file, and ignores an inherited one.
  std::optional<YamlNode> find_own(std::string_view key) const;

 private:
  std::map<std::string, YamlNode, std::less<>> values_;
  std::optional<YamlNode> own_;
};

// Reads a folder's test_group.yaml, or else its testdata.yaml.
std::optional<YamlNode> group_file_in(PackageFiles& files, const fs::path& folder,
                                      const Substitutions& constants);

// Returns the arguments of a case's programs. If the package has no output validator, that
// program's flags become a comparison instead.
CaseSettings case_settings(const GroupKeys& keys, const Metadata& metadata, const Problem& problem);

// Whether the comparison heeds blanks. If so, an answer is read and written byte for byte.
bool do_spaces_matter(const CaseSettings& settings);

}  // namespace judge::icpc
