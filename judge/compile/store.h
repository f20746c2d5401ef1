#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "base/temp_dir.h"

namespace judge {

// A folder of built files. It is not evicted while a copy of this handle exists.
struct StoreEntry {
  fs::path folder;
  std::shared_ptr<const void> hold;
};

// Returns $JUDGE_CACHE, else $XDG_CACHE_HOME/judge, else ~/.cache/judge. The path is empty if none
// of them is usable.
fs::path default_cache_folder();

// The build cache: folders by key, shared between judges with no lock on the whole. It never
// fails a build: a damaged entry is dropped, and what cannot be kept goes to a temporary folder.
class Store {
 public:
  explicit Store(const fs::path& root, Bytes capacity = mebibytes(2048));

  // Only this user can write in this folder. The path is empty if there is no usable cache.
  const fs::path& folder() const { return builds_; }

  std::optional<StoreEntry> find(const std::string& key) const;

  // `fill` writes the files, and is called again with another folder if it throws JudgeError.
  // If another judge has published the key meanwhile, either entry may be returned.
  StoreEntry publish(const std::string& key,
                     const std::function<void(const fs::path&)>& fill) const;

  // find() checks only the sizes of very large files. This reads them, and drops the entry if it
  // is damaged.
  bool confirm(const StoreEntry& entry) const;

  // Claims the right to build something slow, until the descriptor closes. The Fd is empty if
  // another judge has the claim, or if the result could not be kept.
  Fd claim(const std::string& key) const;

 private:
  void discard(const fs::path& entry) const;
  void evict_oldest() const;

  fs::path builds_;  // empty if there is no cache
  Bytes capacity_;
};

}  // namespace judge
