#pragma once

// Tells `verify --changed` what it has to verify. It builds and runs nothing.

#include <map>
#include <string>
#include <vector>

#include "authoring/git_changes.h"
#include "grade/grade.h"

namespace judge {

// Answers questions about what has changed since a git revision. A file that git does not track
// counts as changed. Each question throws InputError if git cannot tell.
class ChangesSince {
 public:
  // The builder must outlive this object.
  ChangesSince(std::string revision, Builder& builder)
      : revision_(std::move(revision)), builder_(builder) {}

  // Whether a file that the problem or its programs reach has changed. The revision is one of the
  // work tree that holds the folder `owner`.
  bool reach_problem(const fs::path& folder, const fs::path& owner,
                     const std::vector<fs::path>& include_folders);

  // Whether a file that the user's own program reaches has changed.
  bool reach(const Submission& program);

 private:
  const GitChanges& changes_around(const fs::path& folder);

  std::string revision_;
  Builder& builder_;
  std::map<fs::path, GitChanges> by_work_tree_;
};

}  // namespace judge
