#pragma once

// What git says has changed in a work tree since a revision, in its submodules too.

#include <set>
#include <string>

#include "base/files.h"

namespace judge {

// The top of the work tree whose revisions the user means for a folder: that of the current folder
// if it holds the other, and else the outermost one around it. Throws InputError if there is none,
// and JudgeError if git is missing.
fs::path work_tree_for(const fs::path& folder);

// Every path here is absolute, and no link lies on the way to it.
class GitChanges {
 public:
  // Throws InputError if git knows no such revision.
  GitChanges(const fs::path& top, const std::string& revision);

  const fs::path& top() const { return top_; }

  // Whether git tracks the file or link, and it is as in the revision.
  bool is_unchanged(const fs::path& file) const;

  // Whether something at the path or below it differs, is gone, or is new and not ignored.
  bool has_change_within(const fs::path& path) const;

  // The files of the revision that are no longer there.
  const std::set<fs::path>& deleted() const { return deleted_; }

 private:
  bool add_repository(const fs::path& top, const std::string& revision);

  fs::path top_;
  std::set<fs::path> tracked_;
  std::set<fs::path> changed_;
  std::set<fs::path> deleted_;
};

}  // namespace judge
