#pragma once

// What a setter can judge drawn cases by: the sizes that they reach, and how their answers vary.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/case_writer.h"
#include "search/draw/space.h"

namespace judge {

struct ReachedSize {
  std::string name;  // "n", or "s.length" where the layout gives a length no name
  std::int64_t least = 0;
  std::int64_t greatest = 0;
  std::optional<std::int64_t> bound;  // none if no rule gives one
};

// Returns the sizes in the layout's order. A size that none of the inputs has is left out.
std::vector<ReachedSize> sizes_reached(const Problem& problem, const Space& space,
                                       const std::vector<Data>& inputs);

struct AnswerSpread {
  std::size_t cases = 0;
  bool goes_by_lines = false;  // Where an input holds several tests, each line counts by itself.
  std::size_t different = 0;
  std::size_t most_alike = 0;  // how many have the commonest answer
  std::string commonest;       // its first line, cut short
};

AnswerSpread spread_of_answers(const Problem& problem, std::span<const NewCase> cases);

}  // namespace judge
