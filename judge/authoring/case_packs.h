#pragma once

// Caches the cases that recipes make. Many cases lie in one file of the cache, called a pack, so
// thousands of cases need only one descriptor. `Memory` maps a case's key to its pack and its
// offset.

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "compile/store.h"
#include "formats/native/lock_file.h"
#include "grade/memory/memory.h"

namespace judge {

struct PackedCase {
  Blob input;
  Blob output;
  Digests digests;
};

// This class is thread-safe. It holds open the packs that it returns cases from, so the cache may
// be deleted while a case is in use.
class CasePacks {
 public:
  // `store` and `memory` must outlive this object.
  CasePacks(const Store& store, Memory& memory) : store_(store), memory_(memory) {}

  std::optional<PackedCase> find(const std::string& key);

  // Moves the case's data into the pack that is being filled. When that pack is full, or at
  // flush(), `made` gets blobs that point into it, so `made` must stay at its address until then.
  void add(const std::string& key, PackedCase& made);
  void flush();

 private:
  struct Waiting {
    std::string key;
    PackedCase* made;
    Bytes start;
    Bytes input_size;
    Bytes output_size;
  };

  std::optional<Blob> pack_named(const std::string& name);
  Bytes append(const Blob& bytes);
  void publish();

  const Store& store_;
  Memory& memory_;
  std::mutex mutex_;
  // A pack that is gone or damaged maps to nothing.
  std::map<std::string, std::optional<Blob>> packs_;
  Fd filling_;
  Bytes filled_;
  std::vector<Waiting> waiting_;
};

}  // namespace judge
