#pragma once

// Some builds go faster once a folder has been built ahead, such as a precompiled header or a JVM's
// class archive. Building one takes seconds, so no build waits for it. A build uses what is there
// and notes what it wanted, and the most wanted folders are built afterwards.

#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "compile/store.h"
#include "languages/build_plan.h"
#include "sandbox/isolation.h"

namespace judge {

// A shortcut whose folder has been built.
struct OpenShortcut {
  StoreEntry prebuilt;
  BuildAttempt attempt;  // the attempt, changed to take the shortcut
};

// A folder that would have made a build faster.
struct WantedPrebuilt {
  std::string language;
  BuildPlan plan;
};

// Finds what has been built ahead, and remembers what has not. Thread-safe.
class Prebuilts {
 public:
  // The store must outlive this object.
  Prebuilts(Isolation isolation, const Store& store) : isolation_(isolation), store_(store) {}

  std::optional<OpenShortcut> find(const Toolchain& toolchain, const BuildAttempt& attempt) const;

  // Notes those of the attempt's shortcuts that are better than the best one that has been built.
  void want(const Toolchain& toolchain, const BuildAttempt& attempt);

  // Returns the few that were wanted most often, since each takes seconds and much of the cache.
  // None is handed out twice.
  std::vector<WantedPrebuilt> take_most_wanted(int least_times);

 private:
  struct PrebuiltDemand {
    std::string key;
    WantedPrebuilt what;
    int count = 0;
    bool is_taken = false;
  };

  const Isolation isolation_;
  const Store& store_;
  std::mutex mutex_;
  std::vector<PrebuiltDemand> demands_;
};

// These turn the wanted folders into bytes and back, to hand them to another process.
std::string packed(const std::vector<WantedPrebuilt>& wanted);
std::vector<WantedPrebuilt> unpacked_prebuilts(std::string_view bytes);

}  // namespace judge
