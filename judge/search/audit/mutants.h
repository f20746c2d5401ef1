#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "grade/settings.h"
#include "search/audit/suspect_runner.h"

namespace judge {

// The reference's mutants, built. With no selector, each one's program passes every case.
struct Mutants {
  std::vector<Suspect> suspects;
  std::size_t unbuilt = 0;
  std::shared_ptr<const Program> unmutated;
  std::vector<TimedCase> cases;  // the problem's, the quickest first
  bool keeps_state = true;       // so that a process is good for one input only
  std::vector<Diagnostic> warnings;
};

// Throws InputError unless the problem has a reference in C++.
void require_mutable_reference(const Problem& problem, const Builder& builder);

// Throws MissingToolchain, and ProblemFault if the reference itself fails a case.
Mutants build_mutants(const Jury& jury, const Reference& reference, Builder& builder,
                      const Settings& settings);

}  // namespace judge
