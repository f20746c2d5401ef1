#pragma once

// Holds the names in a class's export as a tree, in which an archive counts as a folder. This
// header is private to the module.

#include <map>
#include <string>
#include <vector>

#include "base/files.h"

namespace judge {

struct ExportEntry;

// A level is a list of entries that stand side by side. Each may be one student's.
using ExportLevel = std::vector<const ExportEntry*>;

struct ExportEntry {
  std::string name;
  fs::path path;        // The path is relative to the class's folder.
  std::string lies_in;  // This is the name of its folder, or of its archive without the extension.
  bool is_folder = false;     // An archive counts as a folder.
  bool holds_source = false;  // This is also true of a source file itself.
  std::map<std::string, ExportEntry> entries;

  // Adds the entry at the relative path `below`. The path of an empty folder ends with a slash.
  void add(const fs::path& below, bool is_source);
  // Returns null if there is no such entry.
  const ExportEntry* find(const fs::path& below) const;
  ExportLevel inside() const;

  bool is_archive() const;
  // A document is a file that is not a source, such as a report or a table of marks.
  bool is_document() const { return !is_folder && !holds_source; }
  // Returns the name without the extension of a file or an archive.
  std::string stem() const;
};

ExportLevel without_documents(ExportLevel level);

// Returns the level's folder or archive if only documents lie beside it, and otherwise null.
const ExportEntry* lone_folder_in(const ExportLevel& level);

}  // namespace judge
