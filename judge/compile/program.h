#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "compile/store.h"
#include "languages/build_plan.h"
#include "sandbox/box.h"

namespace judge {

// A built program that is ready to run, with the warm boxes that it has run in. Any number of
// threads may use one at once, and each gets a box of its own.
class Program {
 public:
  struct Parts {
    Isolation isolation;
    std::shared_ptr<const Toolchain> toolchain;
    StoreEntry files;
    Entry entry;
    Words command;
    Words environment;
    Substitutions names;
    bool is_debug = false;
    std::optional<StoreEntry> prebuilt;  // It is set if `command` uses it.
    bool allows_children = false;
    std::vector<NamedBlob> data_files;
    Substitutions hints;       // See Source::hints.
    std::string build_digest;  // It covers every file that the build read, and its commands.
  };

  // Borrows one box, which goes back to the program afterwards. If an exception is passing, the box
  // may be broken, and is destroyed.
  class Lease {
   public:
    explicit Lease(const Program& program);
    Lease(const Lease&) = delete;
    Lease& operator=(const Lease&) = delete;
    ~Lease();

    Box& operator*() const { return *box_; }
    Box* operator->() const { return box_.get(); }

   private:
    const Program& program_;
    std::unique_ptr<Box> box_;
    int exceptions_at_start_ = std::uncaught_exceptions();
  };

  explicit Program(Parts parts) : parts_(std::move(parts)) {}

  const Entry& entry() const { return parts_.entry; }
  Calling calling() const { return parts_.entry.calling; }
  const fs::path& folder() const { return parts_.files.folder; }
  const Language& language() const { return parts_.toolchain->language; }
  const Toolchain& toolchain() const { return *parts_.toolchain; }
  const Substitutions& names() const { return parts_.names; }  // See Source::names.
  bool is_debug() const { return parts_.is_debug; }

  // Returns a run of this program, for the caller to add its input to.
  RunSpec spec(const RunLimits& limits, const Words& arguments = {}) const;
  RunResult run(const RunSpec& spec) const { return Lease(*this)->run(spec); }

  // Returns a digest that two runs share if they must end alike, speed aside. It covers the build,
  // the toolchain and every field of the spec, and it holds contents, never paths or dates.
  std::string digest_of(const RunSpec& spec) const;

  // Makes what a run or its compiler said printable, with the user's names for the files.
  std::string in_users_terms(std::string_view text) const;
  // If a failed run names a module that was kept from it, returns why. Otherwise returns "".
  std::string hint_for(std::string_view errors) const;

 private:
  Parts parts_;
  mutable std::mutex mutex_;
  mutable std::vector<std::unique_ptr<Box>> idle_boxes_;
};

}  // namespace judge
