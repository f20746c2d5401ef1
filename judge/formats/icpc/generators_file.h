#pragma once

// Reads generators/generators.yaml, in which a jury that uses BAPCtools lists its test cases. It
// works out what `bt generate` would put under data/, and gives each case a recipe. It runs
// nothing. The format is defined by doc/generators.md and generate.py in BAPCtools.

#include <map>
#include <optional>
#include <set>
#include <string>

#include "formats/icpc/package_files.h"
#include "problem/case_recipe.h"

namespace judge::icpc {

constexpr const char* generators_file_name = "generators/generators.yaml";

struct ListedCase {
  CaseRecipe recipe;
  std::optional<YamlNode> settings;
  // These are the files that the rule states or copies, by extension, such as ".out".
  std::map<std::string, Blob> files;

  std::optional<Blob> file(const std::string& extension) const;
};

struct ListedFolder {
  std::optional<YamlNode> settings;
  std::map<std::string, ListedCase> cases;
  std::set<std::string> folders;
};

// The key is a folder's path under data/, which is "" for data/ itself.
using ListedFolders = std::map<std::string, ListedFolder>;

bool has_generators_file(const fs::path& package);

// The package must have the file. The nodes live as long as `files`. Throws InputError.
ListedFolders read_generators_file(PackageFiles& files, Problem& problem);

}  // namespace judge::icpc
