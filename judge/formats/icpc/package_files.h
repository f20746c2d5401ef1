#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "base/yaml/document.h"
#include "formats/folder_boundary.h"
#include "problem/problem.h"

namespace judge::icpc {

// Gives access to a package's files. Real packages bend the rules, so a file that cannot be used
// becomes a warning on the problem.
class PackageFiles {
 public:
  explicit PackageFiles(Problem& problem) : problem_(problem), boundary_(problem.folder) {}

  // Whether the path exists and stays in the package. Warns if it exists but cannot be used.
  bool is_usable(const fs::path& path);
  // Lists a folder's usable entries, except those that the format ignores. The caller must have
  // checked the folder's parent.
  std::vector<fs::path> entries(const fs::path& folder);
  // Lists the usable files in a folder and below it.
  std::vector<fs::path> files_under(const fs::path& folder);
  // Parses a YAML file, or returns nothing if there is none. The node lives as long as this object.
  std::optional<YamlNode> yaml(const fs::path& file, const Substitutions& constants = {});
  // Parses a text in the same way. `name` stands for its file in messages.
  YamlNode yaml_of(const std::string& name, std::string text);

  void warn(const fs::path& path, std::string message);
  void warn_of_unknown_keys(const YamlNode& map, std::string_view known_words);

 private:
  Problem& problem_;
  FolderBoundary boundary_;
  std::deque<YamlDocument> documents_;
};

// The YAML reader keeps `null` and numbers as text, and only the source shows whether they had
// quotes.
bool is_unquoted_scalar(const YamlNode& node);

// Returns a list's items, or a scalar's words.
std::vector<std::string> words_in(const YamlNode& node);

}  // namespace judge::icpc
