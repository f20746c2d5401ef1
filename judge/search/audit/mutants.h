#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "grade/settings.h"
#include "search/audit/suspect_runner.h"

namespace judge {

// These are the built mutants of the reference. Many mutants share one program, in which an
// environment variable selects the change. With no selector, the program passes every case.
struct Mutants {
  std::vector<Suspect> suspects;
  std::size_t unbuilt = 0;
  std::shared_ptr<const Program> unmutated;
  std::vector<TimedCase> cases;  // These are the problem's cases, the quickest first.
  // If the reference keeps state, each input needs a process of its own.
  bool keeps_state = true;
  std::vector<Diagnostic> warnings;
};

// Throws InputError unless the problem has a reference in C++.
void require_mutable_reference(const Problem& problem, const Builder& builder);

// Throws MissingToolchain, and ProblemFault if the reference itself fails a case.
Mutants build_mutants(const Jury& jury, const Reference& reference, Builder& builder,
                      const Settings& settings);

}  // namespace judge
