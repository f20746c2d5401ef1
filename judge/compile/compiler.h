#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "compile/loader.h"
#include "compile/prebuilts.h"
#include "compile/store.h"
#include "languages/build_plan.h"
#include "sandbox/isolation.h"

namespace judge {

// The result of carrying out a plan.
struct Compiled {
  std::optional<StoreEntry> files;  // It is unset if no attempt compiled.
  std::size_t attempt = 0;
  std::string output;  // warnings, or the explanation of the failure
  Entry entry;
  std::string digest;  // It covers all that the build read.
};

// Carries out one plan in the sandbox, and keeps the result in the store under a key made of all
// that could change it.
class Compiler {
 public:
  // The arguments must outlive the Compiler.
  Compiler(Isolation isolation, const Store& store, const Toolchain& toolchain,
           const BuildPlan& plan);

  const std::string& key() const { return key_; }
  std::optional<Compiled> cached() const;
  // With `prebuilts`, an attempt takes the best shortcut whose folder has been built.
  Compiled compile(const Prebuilts* prebuilts = nullptr,
                   const std::optional<StoreEntry>& prerequisite = std::nullopt) const;

 private:
  // Sets `key` to the one under which the build is kept, or is to be kept.
  std::optional<Compiled> find(std::string& key) const;
  Compiled keep(const BuildAttempt& attempt, std::size_t index, const std::string& output,
                const Box* box, const std::optional<Loaded>& loaded,
                const std::string& reads) const;

  Isolation isolation_;
  const Store& store_;
  const Toolchain& toolchain_;
  const BuildPlan& plan_;
  std::string key_;
};

}  // namespace judge
