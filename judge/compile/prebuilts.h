#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "compile/store.h"
#include "languages/build_plan.h"
#include "sandbox/isolation.h"

namespace judge {

// A shortcut whose folder is there.
struct OpenShortcut {
  StoreEntry prebuilt;
  BuildAttempt attempt;  // as it is when it takes the shortcut
};

// A folder that would have made a build faster.
struct WantedPrebuilt {
  std::string language;
  BuildPlan plan;
};

// Finds what has been built ahead, and remembers what has not. Thread-safe.
class Prebuilts {
 public:
  // The store must outlive it.
  Prebuilts(Isolation isolation, const Store& store) : isolation_(isolation), store_(store) {}

  std::optional<OpenShortcut> find(const Toolchain& toolchain, const BuildAttempt& attempt) const;

  // Notes the attempt's shortcuts that are better than the best that is open.
  void want(const Toolchain& toolchain, const BuildAttempt& attempt);

  // The few that were wanted most often: each takes seconds, and much of the cache. None is
  // handed out twice.
  std::vector<WantedPrebuilt> take_most_wanted(int least_times);

 private:
  struct Wish {
    std::string key;
    WantedPrebuilt what;
    int count = 0;
    bool is_taken = false;
  };

  const Isolation isolation_;
  const Store& store_;
  std::mutex mutex_;
  std::vector<Wish> wishes_;
};

// For handing them to another process.
std::string packed(const std::vector<WantedPrebuilt>& wanted);
std::vector<WantedPrebuilt> unpacked_prebuilts(std::string_view bytes);

}  // namespace judge
