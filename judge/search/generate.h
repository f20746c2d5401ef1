#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "grade/settings.h"
#include "search/reach.h"

namespace judge {

struct GenerateRequest {
  std::optional<std::size_t> count;  // none: a whole suite
  bool exhaustive = false;
  bool replaces = false;  // the cases that were generated for the group before
  std::uint64_t seed = 1;
  std::string group = "generated";
  Words more_rules;

  // The fewest that it sets out to add.
  std::size_t least_count() const { return count.value_or(20); }
};

struct Generation {
  std::vector<std::string> ids;  // of the new cases
  bool is_exhaustive = false;    // the problem now has every legal input
  bool was_interrupted = false;  // then nothing is stored
  std::size_t found = 0;         // new legal inputs
  std::size_t removed = 0;       // the cases that they replace
  std::vector<ReachedSize> reached;
  AnswerSpread answers;  // of no case, if there is an interactor
  AnswerSpread answers_of_the_largest;
  // The reference's lines that no case runs, new or old. None if it cannot be traced.
  std::optional<std::vector<int>> lines_not_run;
  std::vector<Diagnostic> warnings;
};

// The most cases that one call adds.
constexpr std::size_t most_generated_cases = 100'000;

// Adds cases that the problem lacks, all or none; fewer than asked if no more can be found.
Generation generate(const Problem& problem, const GenerateRequest& request, Builder& builder,
                    const Settings& settings);

}  // namespace judge
