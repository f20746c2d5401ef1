#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/random.h"
#include "search/draw/space.h"

namespace judge {

// Sizes are those that a problem's generator takes.
constexpr int least_size = 1;
constexpr int greatest_size = 100;

// Bounds on nested lengths may multiply to far more than their problem means to allow.
constexpr std::size_t most_drawn_bytes = 16'000'000;
constexpr std::size_t middling_bytes = 60'000;
constexpr std::size_t small_bytes = 4000;

enum class ValueStyle : char {
  varied,  // a new mixture each time, with values that grow with the size
  random,
  least,
  greatest,
  near_least,
  near_greatest,
  equal,
  few,
  extremes,
  negative,
  small,
  ascending,
  descending,
  organ_pipe,
  alternating,
  one_peak,
  powers,
  primes,
  colliding,
  middle,
  periodic,
  palindrome,
  fibonacci,
  thue_morse,
  snake,
  worded,  // from the vocabulary
};

enum class GraphShape : char {
  random,
  path,
  star,
  caterpillar,
  broom,
  binary,
  deep,
  cycle,
  components
};
enum class Labels : char { shuffled, in_order, reversed };
enum class Ranges : char {
  random,
  whole,
  nearly_whole,
  single,
  brief,
  prefixes,
  suffixes,
  nested,
  same
};

// What a style says of one slot apart from the others. None of it depends on the input's size, so
// a style that did well on a middling input can be drawn again at full size.
struct SlotStyle {
  std::optional<ValueStyle> values;  // none: the style's own
  int reach = greatest_size;         // how much of the slot's range is used, as reach_at() has it
  bool avoids_negatives = false;
  std::int64_t factor = 1;  // of each value
  std::uint64_t seed = 0;

  bool is_plain() const {
    return !values && reach == greatest_size && !avoids_negatives && factor == 1;
  }
};

// What one input is to be like. The rules have the last word on each preference.
struct Style {
  enum class Sizing : char { scaled, uneven, least, greatest, one_greatest };
  enum class Tests : char { one, several, tiny, most, large_then_small };

  Sizing sizing = Sizing::scaled;
  int size = greatest_size;
  int focus = -1;  // the slot that one_greatest means, or that comes first under greatest
  Tests tests = Tests::one;
  ValueStyle values = ValueStyle::varied;
  bool is_mixed = false;  // each name has `values` or a texture of its own
  GraphShape graph_shape = GraphShape::random;
  Labels labels = Labels::shuffled;
  bool is_stretched = false;  // no more edges than a tree has, and lone vertices at opposite ends
  bool is_sparse = false;     // no more than two edges to a vertex
  Ranges ranges = Ranges::random;
  ValueStyle lines = ValueStyle::random;  // of an `either`
  std::size_t bytes = most_drawn_bytes;
  std::vector<SlotStyle> slots;  // one for each slot, or none
};

Style any_style(int size, Random& random);
ValueStyle any_value_style(Random& random);

// A style for one test of at most `small_bytes`, and mostly of far fewer.
Style small_style(Random& random);

// Whether an input may hold many tests of the greatest size, since no sum over them is bounded.
bool allows_many_large_tests(const Space& space);

// The styles that cross a space's sizes, shapes and values, the most telling first.
std::vector<Style> suite_for(const Space& space, Random& random);

// "greatest sizes, path in order, greatest values": only what the space has a use for.
std::string style_in_words(const Space& space, const Style& style);

}  // namespace judge
