#pragma once

// Takes the inventory of a class: walks the folders and archives that the user named, and accounts
// for every file. Archives are unpacked into a temporary folder that the inventory owns.

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/temp_dir.h"
#include "problem/ungraded.h"

namespace judge {

// A HandIn is one source file that someone handed in. Under --by-student, it becomes all the files
// of one student.
struct HandIn {
  // The name is relative to the paths that the user gave, so it is the same wherever those lie.
  std::string name;
  std::string path;  // This is the path as the user would write it. It may lead into an archive.
  std::string file;  // The contents can be read here. It is empty if there is nothing to read.
  bool has_own_folder = false;
  std::string language;  // If this is empty, the extension decides.
  std::string entry;     // If this is set, the program starts in this file of its folder.
};

struct PassedOver {
  std::string name;
  Ungraded file;
};

// An inventory lists every file below some paths, either as handed in or as passed over.
struct Inventory {
  std::vector<HandIn> starts;    // These are the paths that the user gave.
  std::vector<HandIn> hand_ins;  // These are in natural order of name.
  std::vector<PassedOver> passed_over;
  Owners owners;
  std::string undecoded_archive;  // This is the first archive with a name that is not UTF-8.
  std::unique_ptr<TempDir> unpacked;

  const fs::path& temporary_folder();
};

struct InventoryRules {
  std::function<bool(const fs::path&)> is_source;
  // The walk skips these two folders if it meets them inside the class's folder.
  fs::path problem_folder;
  fs::path results_folder;
  std::string encoding;  // Names in archives have this encoding. Empty means UTF-8.
  // If true, the files that are not sources are hand-ins too, and so are the empty folders.
  bool keeps_other_files = false;
};

// Each path is a file, a folder or an archive. Throws InputError only if one of those paths itself
// cannot be read.
Inventory take_inventory(const std::vector<fs::path>& paths, const InventoryRules& rules);

}  // namespace judge
