#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "compile/store.h"
#include "languages/build_plan.h"
#include "sandbox/box.h"

namespace judge {

// Something built and ready to run, with the warm boxes that it has run in. Any number of threads
// may use one at once: each gets a box of its own.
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
    std::optional<StoreEntry> prebuilt;  // if `command` uses it
    bool allows_children = false;
    std::vector<NamedBlob> data_files;
    Substitutions hints;       // as in Source
    std::string build_digest;  // of every file that the build read, and of its commands
  };

  // The use of one box, which goes back to the program afterwards unless an exception is passing.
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
  const Substitutions& names() const { return parts_.names; }  // as in Source
  bool is_debug() const { return parts_.is_debug; }

  // A run of this program, for the caller to add its input to.
  RunSpec spec(const RunLimits& limits, const Words& arguments = {}) const;
  RunResult run(const RunSpec& spec) const { return Lease(*this)->run(spec); }

  // Equal for two runs that must end alike, speed aside. It covers the build, the toolchain and
  // every field of the spec, and it holds contents, never paths or dates.
  std::string digest_of(const RunSpec& spec) const;

  // What a run or its compiler said, printable and with the user's names for the files.
  std::string in_users_terms(std::string_view text) const;
  // Why a module that a failed run names was kept from it; empty if it names none.
  std::string hint_for(std::string_view errors) const;

 private:
  Parts parts_;
  mutable std::mutex mutex_;
  mutable std::vector<std::unique_ptr<Box>> idle_boxes_;
};

}  // namespace judge
