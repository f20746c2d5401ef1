#pragma once

#include "sandbox/launcher/cell.h"
#include "sandbox/launcher/process.h"

namespace judge::launcher {

// A process that the launcher starts itself.
class Child final : public Process {
 public:
  enum class Role : char {
    run,
    // A fork server is trusted as the launcher is. The copies that it forks take on the rest of the
    // confinement.
    fork_server,
  };

  // Throws if the process cannot be confined or executed.
  Child(const Cell& cell, const Launch& launch, Role role = Role::run);
  ~Child() override;

  int end(rusage& usage) override;

 private:
  bool may_have_children_;
};

}  // namespace judge::launcher
