#pragma once

#include <cstdint>
#include <vector>

#include "search/input_source.h"

namespace judge {

// Distinct legal inputs to search through. The first are the smallest; sizes reach the greatest
// within a few hundred draws, and most stay small after that, since small inputs are cheap.
//
//   const InputRules rules(problem, blank, builder, jobs);
//   InputStream stream(rules, builder, seed, jobs);
//   while (!stream.has_ended() && clock.elapsed() < budget) {
//     for (const Data& input : stream.next()) ...
//   }
class InputStream {
 public:
  // The rules must outlive it. Throws InputError, ProblemFault and MissingToolchain.
  InputStream(const InputRules& rules, Builder& builder, std::uint64_t seed, int jobs)
      : rules_(rules), source_(rules, builder, seed, jobs), random_(~seed) {}

  // A batch of inputs, shortest first. May be empty before the end.
  std::vector<Data> next();

  bool has_ended() const;
  InputSource& source() { return source_; }

 private:
  std::vector<Data> next_draws();
  // Draws at these sizes, and adds a few inputs that are an edit away from a draw or a case.
  std::vector<Data> next_at(const std::vector<int>& sizes);

  const InputRules& rules_;
  InputSource source_;
  Random random_;
  int draws_ = 0;
  std::optional<std::vector<Table>> stored_;
};

// Inputs of one size keep their order.
void sort_by_size(std::vector<Data>& inputs);

}  // namespace judge
