#pragma once

// Keeps the cases that recipes make. Many cases lie in one file of the cache, called a pack, and
// the judge's memory says where in which pack each is. So thousands of cases need one descriptor.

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

// Thread-safe. What it returns is held open, so the cache may be deleted while a case is in use.
class CasePacks {
 public:
  // Both must outlive it.
  CasePacks(const Store& store, Memory& memory) : store_(store), memory_(memory) {}

  std::optional<PackedCase> find(const std::string& key);

  // Copies the case into a pack. Once that is full, or by flush(), the case's blobs are changed to
  // stand for the copy, so the case must stay where it is until then.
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
  std::map<std::string, std::optional<Blob>> packs_;  // none for one that is gone or damaged
  Fd filling_;
  Bytes filled_;
  std::vector<Waiting> waiting_;
};

}  // namespace judge
