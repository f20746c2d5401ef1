#pragma once

// The small results that the judge remembers, such as the verdict of a run, in one SQLite file of
// the cache. A key is the digest of everything that decides its value, so an entry is never out of
// date; it is only never asked for again.
//
// The file may be damaged, full, or shared by several judges over NFS. Every value carries a
// checksum that covers its key, and every failure is a miss, so all of those cost only time.

#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "base/files.h"

struct sqlite3;
struct sqlite3_stmt;

namespace judge {

// Thread-safe. The file is opened at first use.
class ResultCache {
 public:
  // With an empty `folder`, nothing outlives this object. When the file outgrows `capacity`, the
  // quarter of its entries that was used longest ago is dropped.
  explicit ResultCache(fs::path folder, Bytes capacity = mebibytes(256))
      : folder_(std::move(folder)), capacity_(capacity) {}
  ResultCache(const ResultCache&) = delete;
  ResultCache& operator=(const ResultCache&) = delete;
  ~ResultCache();

  std::optional<std::string> find(const std::string& key);

  // Entries are written in batches, since a transaction costs more than a small run.
  void keep(const std::string& key, std::string value);

 private:
  bool is_open();
  void close_after(int status);
  void flush();

  const fs::path folder_;
  const Bytes capacity_;
  std::mutex mutex_;
  bool has_tried_ = false;
  sqlite3* database_ = nullptr;
  sqlite3_stmt* select_ = nullptr;
  std::map<std::string, std::string> unwritten_;
  Stopwatch since_flush_;
};

}  // namespace judge
