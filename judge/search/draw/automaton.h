#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "base/random.h"
#include "search/draw/pattern_tree.h"

namespace judge {

// A pattern as positions that each take one byte. It knows how many bytes can follow each
// position, so that a string of a given length is made in one pass with no dead end.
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

  // None if strings can be of any length.
  std::optional<std::size_t> longest() const;

  // The greatest possible length within `bounds` up to `preferred`; failing that, the least above
  // it.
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

  std::vector<Position> positions_;  // the first is the end
  State start_;
  std::string alphabet_;
  // For each length, the positions that far from the end. The entries from `cycle_` on repeat.
  std::vector<std::vector<bool>> distances_;
  std::size_t cycle_ = 0;
};

}  // namespace judge
