#pragma once

#include <vector>

#include "grade/settings.h"
#include "search/audit/suspect_runner.h"

namespace judge {

// The problem's solutions that must fail somewhere, and the sources at or under `against`.
// Throws InputError for a path that holds none.
std::vector<KnownSolution> solutions_to_defeat(const Problem& problem,
                                               const std::vector<fs::path>& against,
                                               const Catalog& languages);

// The solutions that must be accepted everywhere, other than the reference.
std::vector<KnownSolution> solutions_to_agree_with(const Problem& problem);

// Builds the solutions as suspects. One that cannot be built is left out, with a warning.
std::vector<Suspect> build_suspects(const Problem& problem,
                                    const std::vector<KnownSolution>& solutions, Builder& builder,
                                    const Settings& settings, std::vector<Diagnostic>& warnings);

}  // namespace judge
