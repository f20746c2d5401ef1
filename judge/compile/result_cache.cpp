#include "compile/result_cache.h"

#include <fmt/format.h>
#include <sqlite3.h>
#include <xxhash.h>

#include <ctime>
#include <utility>

namespace judge {
namespace {

constexpr const char* results_file = "results.sqlite";
constexpr std::size_t results_in_a_batch = 500;
// A judge that is killed loses the results that it has not written.
constexpr std::chrono::seconds longest_unwritten(1);
constexpr int most_milliseconds_of_waiting = 2000;

std::int64_t today() { return std::time(nullptr) / (24 * 60 * 60); }

std::int64_t checksum_of_result(const std::string& key, const std::string& value) {
  return static_cast<std::int64_t>(
      XXH3_64bits_withSeed(value.data(), value.size(), XXH3_64bits(key.data(), key.size())));
}

int execute(sqlite3* database, const std::string& statements) {
  return sqlite3_exec(database, statements.c_str(), nullptr, nullptr, nullptr);
}

void bind_bytes(sqlite3_stmt* statement, int index, const std::string& bytes) {
  sqlite3_bind_blob64(statement, index, bytes.data(), bytes.size(), SQLITE_STATIC);
}

}  // namespace

ResultCache::~ResultCache() {
  flush();
  close_after(SQLITE_OK);
}

// The write-ahead log needs shared memory, which NFS lacks, so the rollback journal stays.
bool ResultCache::is_open() {
  if (std::exchange(has_tried_, true) || folder_.empty()) return database_ != nullptr;
  int status =
      sqlite3_open_v2((folder_ / results_file).c_str(), &database_,
                      SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
  sqlite3_busy_timeout(database_, most_milliseconds_of_waiting);
  if (status == SQLITE_OK) {
    status = execute(database_,
                     "PRAGMA synchronous = OFF; CREATE TABLE IF NOT EXISTS results "
                     "(key BLOB UNIQUE, value BLOB, checksum INTEGER, day INTEGER)");
  }
  if (status == SQLITE_OK) {
    status = sqlite3_prepare_v2(database_, "SELECT value, checksum, day FROM results WHERE key = ?",
                                -1, &select_, nullptr);
  }
  if (status != SQLITE_OK) close_after(status);
  return database_ != nullptr;
}

// A damaged file is removed, and the next use starts a new one.
void ResultCache::close_after(int status) {
  sqlite3_finalize(std::exchange(select_, nullptr));
  sqlite3_close(std::exchange(database_, nullptr));
  std::error_code read_only;
  if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR) {
    has_tried_ = !fs::remove(folder_ / results_file, read_only);
  }
}

std::optional<std::string> ResultCache::find(const std::string& key) {
  const std::lock_guard lock(mutex_);
  if (const auto known = unwritten_.find(key); known != unwritten_.end()) return known->second;
  if (!is_open()) return std::nullopt;
  bind_bytes(select_, 1, key);
  const int status = sqlite3_step(select_);
  std::optional<std::string> found;
  if (status == SQLITE_ROW) {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(select_, 0));
    std::string value(bytes, bytes + sqlite3_column_bytes(select_, 0));
    if (checksum_of_result(key, value) == sqlite3_column_int64(select_, 1)) {
      // Writing the entry again moves it away from the end at which entries are dropped.
      if (sqlite3_column_int64(select_, 2) != today()) unwritten_.emplace(key, value);
      found = std::move(value);
    }
  }
  sqlite3_reset(select_);
  if (status != SQLITE_ROW && status != SQLITE_DONE) close_after(status);
  return found;
}

void ResultCache::keep(const std::string& key, std::string value) {
  const std::lock_guard lock(mutex_);
  unwritten_[key] = std::move(value);
  if (unwritten_.size() >= results_in_a_batch || since_flush_.elapsed() > longest_unwritten)
    flush();
}

void ResultCache::flush() {
  since_flush_ = {};
  const std::map<std::string, std::string> batch = std::exchange(unwritten_, {});
  if (batch.empty() || !is_open()) return;
  sqlite3_stmt* insert = nullptr;
  int status = execute(database_, "BEGIN IMMEDIATE");
  if (status == SQLITE_OK) {
    status = sqlite3_prepare_v2(database_, "REPLACE INTO results VALUES (?, ?, ?, ?)", -1, &insert,
                                nullptr);
  }
  for (auto entry = batch.begin(); status == SQLITE_OK && entry != batch.end(); ++entry) {
    bind_bytes(insert, 1, entry->first);
    bind_bytes(insert, 2, entry->second);
    sqlite3_bind_int64(insert, 3, checksum_of_result(entry->first, entry->second));
    sqlite3_bind_int64(insert, 4, today());
    sqlite3_step(insert);
    status = sqlite3_reset(insert);
  }
  sqlite3_finalize(insert);
  if (status == SQLITE_OK) {
    status = execute(
        database_,
        fmt::format("DELETE FROM results WHERE rowid <= (SELECT CASE WHEN "
                    "(page_count - freelist_count) * page_size > {} THEN "
                    "(SELECT rowid FROM results ORDER BY rowid LIMIT 1 OFFSET "
                    "(SELECT count(*) / 4 FROM results)) ELSE 0 END "
                    "FROM pragma_page_count, pragma_freelist_count, pragma_page_size); COMMIT",
                    capacity_.count));
  }
  if (status != SQLITE_OK) close_after(status);
}

}  // namespace judge
