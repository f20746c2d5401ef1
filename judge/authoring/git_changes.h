#pragma once

// Asks git what has changed in a work tree and its submodules since a revision.

#include <set>
#include <string>

#include "base/files.h"

namespace judge {

// Returns the top of the work tree whose revisions apply to `folder`. That is the current folder's
// work tree if it holds `folder`, and otherwise the outermost one around `folder`. Throws
// InputError if there is none, and JudgeError if git is missing.
fs::path work_tree_for(const fs::path& folder);

// Every path that this class takes or returns is absolute, and passes through no link.
class GitChanges {
 public:
  // Throws InputError if git knows no such revision.
  GitChanges(const fs::path& top, const std::string& revision);

  const fs::path& top() const { return top_; }

  // Whether git tracks the file or link, and it is as in the revision.
  bool is_unchanged(const fs::path& file) const;

  // Whether something at the path or below it differs, is gone, or is new and not ignored.
  bool has_change_within(const fs::path& path) const;

  // Returns the files of the revision that no longer exist.
  const std::set<fs::path>& deleted() const { return deleted_; }

 private:
  bool add_repository(const fs::path& top, const std::string& revision);

  fs::path top_;
  std::set<fs::path> tracked_;
  std::set<fs::path> changed_;
  std::set<fs::path> deleted_;
};

}  // namespace judge
