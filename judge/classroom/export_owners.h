#pragma once

// Says whose each file of a class's export is. Private to this module.

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "classroom/export_tree.h"
#include "classroom/site.h"
#include "classroom/site_names.h"

namespace judge {

struct Attribution {
  std::string student;  // no two students of an export have the same
  fs::path item;        // the entry of the export that the file is, or lies in
  fs::path within;      // its path as the student named it; empty if `item` is the site's own file
  std::uint64_t upload = 0;  // higher is later
  bool is_late = false;
  bool is_from_canvas = false;
  bool is_named_by_site = false;  // so that `item` is surely one student's
};

class ExportOwners {
 public:
  // `named` has the paths in `tree` that the user gave; it is empty if they gave the whole.
  // Throws InputError, with no place, if it is in doubt whose the files are.
  ExportOwners(const ExportEntry& tree, const std::vector<fs::path>& named,
               std::optional<Site> site);

  // Returns nothing for a file that is no student's, such as the teacher's README.
  std::optional<Attribution> of(const fs::path& file) const;
  Site site() const { return site_; }

 private:
  Site site_ = Site::plain;
  std::map<fs::path, SiteName> items_;
  std::set<fs::path> named_by_site_;
};

}  // namespace judge
