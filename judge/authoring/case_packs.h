#pragma once

// Caches the cases that recipes make. Many cases lie in one file of the cache, called a pack, so
// thousands of cases need only one descriptor. `Memory` maps a case's key to its pack and its
// offset.
//
// The packs have a store of their own, so that gigabytes of cases never push a build out of the
// cache. The memory still describes a case after its pack has been evicted.

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "compile/store.h"
#include "grade/memory/memory.h"
#include "problem/case_recipe.h"

namespace judge {

// A summary is all that is needed to find a case's remembered runs and to check it against its
// lock.
struct CaseSummary {
  Bytes input_size;
  Bytes output_size;
  Digests of_bytes;  // These come from digest_of_bytes().
  Digests for_lock;

  bool operator==(const CaseSummary&) const = default;
};

struct PackedCase {
  Blob input;
  Blob output;
  CaseSummary summary;
};

// This class is thread-safe. It holds open the packs that it returns cases from, so the cache may
// be deleted while a case is in use.
class CasePacks {
 public:
  // The packs go beside the store of builds. The memory must outlive this object.
  CasePacks(const Store& builds, Memory& memory);

  std::optional<CaseSummary> summary_of(const std::string& key) const;
  std::optional<PackedCase> find(const std::string& key);

  // Copies the case into the pack that is being filled, where find() has it at once. That pack is
  // in memory until it is full or flushed.
  void add(const std::string& key, const PackedCase& made);
  void flush();

 private:
  struct Position {
    std::string pack;  // This is empty for the pack that is being filled.
    Bytes start;
    CaseSummary summary;
  };

  std::optional<Position> remembered_position(const std::string& key) const;
  std::optional<Blob> pack_named(const std::string& name);
  void publish();

  const Store store_;
  Memory& memory_;
  std::mutex mutex_;
  // A pack that is gone or damaged maps to nothing.
  std::map<std::string, std::optional<Blob>> packs_;
  // These are the cases that are at hand, by key.
  std::map<std::string, Position> positions_;
  Fd filling_;
  Bytes filled_;
};

}  // namespace judge
