#pragma once

// What the judge remembers from one command to the next: the verdict of a run, that an input is
// legal, and where a recipe's case lies.
//
// An entry's key is the digest of everything that decides its value. It holds contents and never
// the places or dates of a problem's files, so a fresh checkout finds the same entries. Nothing is
// ever invalidated: after an edit the keys differ, and once the edit is undone they are the old
// ones again.
//
// Memory stores the entries. For a solution's runs, run_keys.h makes the keys, stored_run.h makes
// the values, and run_log.h hands them to the scheduler.

#include <atomic>
#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "compile/program.h"
#include "compile/result_cache.h"
#include "grade/memory/digests_by_key.h"
#include "problem/problem.h"
#include "problem/run_counts.h"

namespace judge {

// Thread-safe.
class Memory {
 public:
  // A Memory made this way remembers nothing.
  Memory() = default;
  // The cache must outlive this object. If `is_fresh`, nothing is found in the cache, but new
  // results are still kept there.
  Memory(ResultCache& cache, bool is_fresh) : cache_(&cache), is_fresh_(is_fresh) {}

  bool is_fresh() const { return is_fresh_; }

  // Returns a digest that two runs share if they must end alike and be read alike, speed aside. To
  // the program's own digest it adds the libraries that an interpreter may load, the rlimits that
  // the judge inherited, and the judge's sources.
  std::string digest_of(const Program& program, RunSpec spec);

  std::optional<Words> find(const std::string& key) const;
  // `fields` must not be empty.
  void keep(const std::string& key, const Words& fields);
  void forget(const std::string& key);

  // Whether the files are unchanged since this command began. A key holds a file's contents as they
  // were first read. If the file has changed, as under `git checkout`, a run may have seen other
  // contents, and must not be remembered.
  bool is_steady(const Blob& content) const;
  bool is_steady(const Case& test) const;

  // These two serve a check that is remembered only when it finds nothing wrong.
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
  DigestsByKey<std::string> libraries_;  // by language
};

// Returns the digest of the sources that this judge was built from. CMake generates its definition.
std::string_view judge_source_digest();

// Identifies this machine's model of processor. A timeout holds only for the model that gave it.
const std::string& processor_model();

}  // namespace judge
