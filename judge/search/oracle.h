#pragma once

#include <atomic>
#include <cstdint>
#include <optional>

#include "grade/reference.h"

namespace judge {

// Says what a solution must answer to a made-up input. Thread-safe.
class Oracle {
 public:
  // The jury must outlive it. A problem with a checker or an interactor needs no reference.
  // `is_brute_force`: the reference may pass its limits on a legal input. Throws as Reference does.
  Oracle(const Jury& jury, Builder& builder, bool is_brute_force);

  // Returns the input as a case, or none if it is too large for a brute force. Throws ProblemFault.
  std::optional<Case> case_for(const Case& blank, const Data& input) const;

 private:
  const Jury& jury_;
  std::optional<Reference> reference_;
  const bool is_brute_force_;
  mutable std::atomic<std::uint64_t> too_large_ = UINT64_MAX;
};

}  // namespace judge
