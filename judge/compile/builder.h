#pragma once

// The `compile` module turns a source into a Program that is ready to run. A Builder takes it
// through these steps:
//
//   source_reader.h   gathers the source and the other files that it may use (reach.h)
//   languages/plan.h  plans how to build them
//   compiler.h        carries the plan out in the sandbox, unless store.h has the result
//   prebuilts.h       speeds that up with what was built ahead, such as precompiled headers
//   program.h         runs the result, in boxes that it keeps warm
//
// result_cache.h is the cache's other half, which holds small results such as verdicts.

#include <map>
#include <memory>
#include <mutex>

#include "compile/prebuilts.h"
#include "compile/program.h"
#include "compile/result_cache.h"
#include "compile/source_reader.h"
#include "languages/catalog.h"
#include "problem/results.h"

namespace judge {

struct Build {
  std::shared_ptr<const Program> program;  // null if the source does not compile
  CompileReport report;
  std::vector<Diagnostic> warnings;
};

// Turns sources into programs, through the cache and inside the sandbox. Thread-safe.
class Builder {
 public:
  Builder(Isolation isolation, const fs::path& cache)
      : isolation_(isolation), cache_(cache), store_(cache), results_(store_.folder()) {}

  Isolation isolation() const { return isolation_; }
  const Store& store() const { return store_; }
  ResultCache& results() { return results_; }
  const Catalog& languages() const { return catalog_; }

  // Throws MissingToolchain.
  std::shared_ptr<const Toolchain> toolchain_of(const Language& language);

  // Throws InputError if the source cannot be read, and JudgeError if the toolchain is at fault.
  Build build_file(const fs::path& path, const Language& language, const SourceAccess& access,
                   const BuildGoal& goal);
  Build build(const Source& source, const Language& language, const BuildGoal& goal);
  // Builds a folder for which has_scripts() is true. The resulting program may start other
  // processes.
  Build build_scripted(const fs::path& folder, const SourceAccess& access);

  // Builds and runs the language's self-test. Returns what went wrong, if anything.
  std::optional<std::string> self_test(const Language& language);

  // Returns the folders that would have made the builds so far faster, had they been built ahead.
  std::vector<WantedPrebuilt> take_wanted_prebuilts() { return prebuilts_.take_most_wanted(1); }

  // Builds ahead the folders that at least so many builds have wanted. This is for a caller that
  // has many builds to come.
  void build_ahead(int least_times_wanted);

  // Each of these builds one folder ahead, unless it is already there: the given one, the one that
  // best serves this source, or the one that serves most sources in the language.
  void make_prebuilt(const WantedPrebuilt& wanted);
  void make_prebuilt(const Source& source, const Language& language, const BuildGoal& goal);
  void make_prebuilt(const Language& language, const BuildGoal& goal);

 private:
  Build build_by_plan(const Source& source, const Language& language, const BuildGoal& goal);
  std::optional<StoreEntry> prerequisite_of(const Toolchain& toolchain, const BuildPlan& needy);

  const Isolation isolation_;
  const fs::path cache_;
  const Store store_;
  ResultCache results_;
  const Catalog catalog_;
  std::mutex mutex_;
  std::mutex prerequisite_mutex_;
  std::map<std::string, std::shared_ptr<const Toolchain>> toolchains_;
  Prebuilts prebuilts_{isolation_, store_};
};

}  // namespace judge
