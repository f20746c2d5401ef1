#pragma once

// Says which student each file of a class's export belongs to. Only the export's top level decides
// that (site_choice.h). This header is private to the module.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "classroom/export_tree.h"
#include "classroom/site.h"
#include "classroom/site_names.h"

namespace judge {

struct Attribution {
  std::string student;  // No two students of an export have the same name here.
  fs::path item;        // The file is this entry of the export, or lies in it.
  // This is the file's path as the student named it. It is empty if the site made the file.
  fs::path within;
  std::uint64_t upload = 0;  // A later upload has a higher number.
  bool is_late = false;
  bool is_from_canvas = false;
  bool is_named_by_site = false;  // If the site named `item`, it is surely one student's.
};

class ExportOwners {
 public:
  // `named` has the paths in `tree` that the user gave; it is empty if they gave the whole tree.
  // Throws InputError, with no place, if it is unclear whose the files are.
  ExportOwners(const ExportEntry& tree, const std::vector<fs::path>& named,
               std::optional<Site> site);

  // Returns nothing for a file that is no student's, such as the teacher's README.
  std::optional<Attribution> of(const fs::path& file) const;
  Site site() const { return site_; }

 private:
  Site site_ = Site::plain;
  std::map<fs::path, Attribution> items_;
};

}  // namespace judge
