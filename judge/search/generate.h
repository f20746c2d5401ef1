#pragma once

// The search module makes legal inputs for a problem, and looks among them for useful ones. Three
// commands use it: `generate` (this file) adds test cases, `stress` (stress.h) looks for an input
// on which one solution fails, and `audit` (audit/) looks for wrong solutions that the cases let
// pass. They share these parts:
//
//   input_rules.h   decides whether an input is legal, by the rules and the validators
//   draw/           draws one input that meets the rules, or lists all of them
//   edit.h          makes one small legal change to an input
//   input_source.h  gives inputs that are legal and new, from draws or from a generator
//   explore/        searches among inputs, guided by what the reference does on them
//   shrink/         simplifies an input for as long as a solution still fails on it
//   mutate/         makes copies of the reference that have one small change each
//
// docs/search.md follows one problem from its rules to its suite.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "grade/settings.h"
#include "search/reach.h"

namespace judge {

struct GenerateRequest {
  std::optional<std::size_t> count;  // Without a count, a whole suite is made.
  bool exhaustive = false;
  bool replaces = false;  // The group's earlier generated cases are removed.
  std::uint64_t seed = 1;
  std::string group = "generated";
  Words more_rules;

  // Returns the least number of cases that the request aims to add.
  std::size_t least_count() const { return count.value_or(20); }
};

struct Generation {
  std::vector<std::string> ids;  // These are the ids of the new cases.
  bool is_exhaustive = false;    // The problem now has every legal input.
  bool was_interrupted = false;  // An interrupted call stores nothing.
  std::size_t found = 0;         // This counts the new legal inputs.
  std::size_t removed = 0;       // This counts the old cases that were replaced.
  std::vector<ReachedSize> reached;
  AnswerSpread answers;  // The spreads cover no case if the problem has an interactor.
  AnswerSpread answers_of_the_largest;
  // The reference's lines that no case runs, new or old. None if they cannot be counted.
  std::optional<std::vector<int>> lines_not_run;
  std::vector<Diagnostic> warnings;
};

// The most cases that one call adds.
constexpr std::size_t most_generated_cases = 100'000;

// Adds cases that the problem lacks, all at once. It adds fewer than asked if it finds no more.
Generation generate(const Problem& problem, const GenerateRequest& request, Builder& builder,
                    const Settings& settings);

}  // namespace judge
