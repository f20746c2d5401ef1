#pragma once

// The names in a class's export as a tree, in which an archive is a folder. Private to this module.

#include <map>
#include <string>
#include <vector>

#include "base/files.h"

namespace judge {

struct ExportEntry;

// Entries that stand side by side, each of which may be a student's.
using ExportLevel = std::vector<const ExportEntry*>;

struct ExportEntry {
  std::string name;
  fs::path path;              // below the class's folder
  std::string lies_in;        // the name of its folder, or that of its archive less the extension
  bool is_folder = false;     // or an archive
  bool holds_source = false;  // or is one
  std::map<std::string, ExportEntry> entries;

  // Adds what lies at `below`. The path of an empty folder ends with a slash.
  void add(const fs::path& below, bool is_source);
  // Returns null if there is no such entry.
  const ExportEntry* find(const fs::path& below) const;
  ExportLevel inside() const;

  bool is_archive() const;
  // A loose file that is no source, such as a report or a table of marks.
  bool is_document() const { return !is_folder && !holds_source; }
  // The name less the extension of a file or an archive.
  std::string stem() const;
};

ExportLevel without_documents(ExportLevel level);

// Returns the level's folder or archive if only documents lie beside it, and otherwise null.
const ExportEntry* lone_folder_in(const ExportLevel& level);

}  // namespace judge
