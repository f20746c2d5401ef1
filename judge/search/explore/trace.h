#pragma once

// A traced program is a C or C++ solution that is built to count what it does, as fuzzers build
// theirs. The counts do not depend on the speed of the machine.

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "grade/reference.h"

namespace judge {

// What one basic block or one comparison did in a run. languages/cpp/resources/judge_trace.c.in
// writes these records.
struct Site {
  static constexpr std::uint32_t equal = 4;  // the bit of `outcomes` for equal operands

  std::uint32_t id = 0;
  std::uint32_t outcomes = 0;  // five bits: far less, one less, equal, one more, far more
  std::uint64_t count = 0;
  std::int64_t gap = 0;      // the difference of the operands that came nearest to 0, other than 0
  std::uint64_t widest = 0;  // the greatest magnitude of an operand

  bool operator==(const Site&) const = default;
};

// Returns null if the solution's language or compiler cannot count, or if the problem is
// interactive or has several passes.
std::shared_ptr<const Program> build_counting(const Problem& problem, const KnownSolution& solution,
                                              Counting counting, Builder& builder);

// Thread-safe.
class TracedProgram {
 public:
  struct Run {
    Attempt attempt;
    std::vector<Site> sites;  // in the order of their first runs; empty if the run failed
  };

  // Returns none where build_counting() returns null. The jury must outlive it.
  static std::optional<TracedProgram> build(const Jury& jury, const KnownSolution& solution,
                                            Builder& builder);

  Run run(const Case& test) const;

 private:
  TracedProgram(const Jury& jury, const std::shared_ptr<const Program>& program);

  Examiner examiner_;
};

}  // namespace judge
