#pragma once

// The one way to change a problem's files. Several files cannot be replaced in one step, so a
// change is first written whole into a hidden folder, and one rename commits it. If its writer is
// then killed, the next command finishes it, unless a file that it has yet to change was edited.

#include <map>
#include <vector>

#include "base/blob.h"
#include "base/error.h"
#include "base/temp_dir.h"

namespace judge {

// Locks a problem against all other judges, and settles a change that was cut short.
Fd lock_problem(const fs::path& folder);

// Locks a problem against writers only. Adds a warning if a change that was cut short is dropped.
Fd lock_problem_for_reading(const fs::path& folder, std::vector<Diagnostic>& warnings);

// This maps the name of each file that a change will make to the draft that holds its content now.
using DraftFiles = std::map<std::string, fs::path, std::less<>>;

// Collects writes and removals, none of which takes effect before commit(). The caller must hold
// the problem's lock.
class FolderChange {
 public:
  explicit FolderChange(const fs::path& folder);

  // A file that is replaced keeps its owner and mode. What root makes takes its folder's owner.
  // A link is replaced, and not written through.
  void put(const fs::path& file, const Blob& content) const;
  DraftFiles put_all(const fs::path& folder, const std::vector<NamedBlob>& files) const;
  // A folder is removed with its content.
  void remove(const fs::path& file) const;

  // Whether put() or remove() was called for this file.
  bool touches(const fs::path& file) const;

  void commit() const;

 private:
  fs::path draft_of(const fs::path& file, const char* tree) const;
  void check_changeable(const fs::path& file) const;

  fs::path folder_;
  TempDir drafts_{folder_};
};

// Returns the path with the links above it resolved, but not a link at its end.
fs::path resolved_name(const fs::path& file);

}  // namespace judge
