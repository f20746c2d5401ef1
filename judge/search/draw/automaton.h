#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "base/random.h"
#include "search/draw/pattern_tree.h"

namespace judge {

// This is a nondeterministic automaton for a pattern, in which each position takes one byte. It
// knows how many bytes can follow each position, so it makes a string of a given length in one
// pass, without backtracking.
class Automaton {
 public:
  // The positions that may take the next byte, in order.
  using State = std::vector<std::size_t>;

  explicit Automaton(const Pattern& pattern);

  // Every byte that some position takes, in order.
  const std::string& alphabet() const { return alphabet_; }

  const State& start() const { return start_; }
  State after(const State& state, char byte) const;
  bool can_end_in(const State& state, std::size_t length) const;

  // Returns the length of the longest match, or none if there is no longest.
  std::optional<std::size_t> longest() const;

  // Returns the greatest possible length within `bounds` that is at most `preferred`. If there is
  // none, it returns the least possible length above `preferred`.
  std::optional<std::size_t> length_near(std::size_t preferred, Interval<std::size_t> bounds) const;

  // Changes the bytes of `text` that the pattern rules out. Its length must be possible.
  void fit(std::string& text, Random& random) const;

 private:
  struct Position {
    std::string bytes;
    State next;
  };

  State add(const PatternTree& tree, State next);
  State add_repeat(const PatternTree& tree, const State& next);
  void find_distances();
  const std::vector<bool>& at_distance(std::size_t length) const;

  std::vector<Position> positions_;  // Position 0 stands for the end of the string.
  State start_;
  std::string alphabet_;
  // For each length, the positions that far from the end. The entries from `cycle_` on repeat.
  std::vector<std::vector<bool>> distances_;
  std::size_t cycle_ = 0;
};

}  // namespace judge
