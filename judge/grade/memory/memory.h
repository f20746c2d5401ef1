#pragma once

// What the judge remembers from one command to the next: the verdict of a run, that an input is
// legal, and where a recipe's case lies.
//
// An entry's key is the digest of everything that decides its value. It holds contents and never
// the places or dates of a problem's files, so a fresh checkout finds the same entries. Nothing is
// ever invalidated: after an edit the keys differ, and once the edit is undone they are the old
// ones again.

#include <atomic>
#include <chrono>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "compile/program.h"
#include "compile/result_cache.h"
#include "problem/problem.h"
#include "problem/run_counts.h"

namespace judge {

// Thread-safe.
class Memory {
 public:
  // It remembers nothing.
  Memory() = default;
  // The cache must outlive it. If `is_fresh`, it finds nothing there, but still keeps what is new.
  Memory(ResultCache& cache, bool is_fresh) : cache_(&cache), is_fresh_(is_fresh) {}

  bool is_fresh() const { return is_fresh_; }

  // Equal for two runs that must end alike and be read alike, speed aside. To the program's own
  // digest it adds the libraries that an interpreter may load, the limits that the judge's own
  // shell passes on, and the judge's sources.
  std::string digest_of(const Program& program, RunSpec spec);

  std::optional<Words> find(const std::string& key) const;
  // `fields` must not be empty.
  void keep(const std::string& key, const Words& fields);
  void forget(const std::string& key);

  // A key holds a file's contents as they were first read. If the file has changed since this
  // command began, as under `git checkout`, a run may have seen others, and is not remembered.
  bool is_steady(const Blob& content) const;
  bool is_steady(const Case& test) const;

  // For a check that is remembered only when it finds nothing wrong.
  bool has_passed(const std::string& key) const { return find(key).has_value(); }
  void note_check(const std::string& key, const Case& test, bool passed);

  void count_made() { ++made_; }
  void count_remembered(std::ptrdiff_t runs) { remembered_ += runs; }
  RunCounts counts() const { return {made_, static_cast<std::size_t>(remembered_)}; }

 private:
  std::string digest_of_libraries(const Toolchain& toolchain);

  static std::chrono::nanoseconds time_for_files();

  const std::chrono::nanoseconds began_ = time_for_files();
  ResultCache* cache_ = nullptr;
  bool is_fresh_ = false;
  std::atomic<std::size_t> made_ = 0;
  std::atomic<std::ptrdiff_t> remembered_ = 0;
  std::mutex mutex_;
  std::map<std::string, std::string> libraries_;  // by language
};

// The digest of the sources that this judge was built from. The build defines it.
std::string_view judge_source_digest();

// This machine's kind of processor. A timeout holds only for the one that gave it.
const std::string& processor_model();

}  // namespace judge
