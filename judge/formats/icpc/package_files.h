#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "base/yaml/document.h"
#include "formats/folder_boundary.h"
#include "problem/problem.h"

namespace judge::icpc {

// A package's files. Real packages bend the rules, so what cannot be used is a warning.
class PackageFiles {
 public:
  explicit PackageFiles(Problem& problem) : problem_(problem), boundary_(problem.folder) {}

  // Whether the path exists and stays in the package. Warns if it only exists.
  bool is_usable(const fs::path& path);
  // The usable entries of a folder, less those that the format ignores. Its parent is not checked.
  std::vector<fs::path> entries(const fs::path& folder);
  // The usable files in a folder and below it.
  std::vector<fs::path> files_under(const fs::path& folder);
  // None if there is no such file. The node lives as long as this object.
  std::optional<YamlNode> yaml(const fs::path& file, const Substitutions& constants = {});

  void warn(const fs::path& path, std::string message);
  void warn_of_unknown_keys(const YamlNode& map, std::string_view known_words);

 private:
  Problem& problem_;
  FolderBoundary boundary_;
  std::deque<YamlDocument> documents_;
};

// A list's items, or a scalar's words.
std::vector<std::string> words_in(const YamlNode& node);

}  // namespace judge::icpc
