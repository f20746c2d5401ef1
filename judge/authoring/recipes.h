#pragma once

// A recipe is a generator's command line that stands for a test case. Loading a problem runs
// nothing, so such cases are loaded with no data. Each command that needs the data makes it here:
// the generator prints the input, the reference answers it, and both are cached.

#include <functional>
#include <span>

#include "authoring/case_maker.h"
#include "formats/native/lock_file.h"
#include "grade/settings.h"

namespace judge {

// This says how much of a case a command needs.
enum class CaseNeed : char {
  nothing,  // The case is left with no data.
  // The case's runs may all be remembered, so only its digests are needed now. A case that has been
  // made before is fetched or made again only when it is read. The builder must then outlive the
  // problem.
  digests,
  bytes,
};

using CaseNeeds = std::function<CaseNeed(const Case&)>;

// Gives each recipe's case its input and answer, as far as `needs` asks. By default it asks for the
// digests of every case. A case that differs from its lock, or that the lock lacks, is recorded in
// the problem for `verify` to report. Throws UnansweredCase, and ProblemFault if a generator fails.
void make_recipe_cases(Problem& problem, Builder& builder, const Settings& settings,
                       const CaseNeeds& needs = {});

enum class Cache : char { used, ignored };

// Makes these cases and returns their digests, without reading a lock.
DigestsById make_cases(const Problem& problem, std::span<Case* const> cases, Cache cache,
                       Builder& builder, const Settings& settings);

}  // namespace judge
