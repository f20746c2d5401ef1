#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/random.h"
#include "search/draw/space.h"

namespace judge {

// A size runs from 1 to 100, as does the SIZE argument of a problem's generator.
constexpr int least_size = 1;
constexpr int greatest_size = 100;

// A draw aims to stay below this, because bounds on nested lengths may multiply to far more than
// the problem means to allow.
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
  std::optional<ValueStyle> values;  // If this is absent, the slot uses the whole style's values.
  // This sets how much of the slot's range is used; see reach_at().
  int reach = greatest_size;
  bool avoids_negatives = false;
  std::int64_t factor = 1;  // Values are multiples of this, where the range has room.
  std::uint64_t seed = 0;

  bool is_plain() const {
    return !values && reach == greatest_size && !avoids_negatives && factor == 1;
  }
};

// A style says what one input should be like. It holds only preferences, which the rules override.
struct Style {
  enum class Sizing : char { scaled, uneven, least, greatest, one_greatest };
  enum class Tests : char { one, several, tiny, most, large_then_small };

  Sizing sizing = Sizing::scaled;
  int size = greatest_size;
  // This slot is the large one under `one_greatest`, and is fixed first under `greatest`.
  int focus = -1;
  Tests tests = Tests::one;
  ValueStyle values = ValueStyle::varied;
  bool is_mixed = false;  // Each slot uses either `values` or a value style picked at random.
  GraphShape graph_shape = GraphShape::random;
  Labels labels = Labels::shuffled;
  // A stretched graph has no more edges than a tree, and scalars that name vertices take the least
  // and the greatest in turn.
  bool is_stretched = false;
  bool is_sparse = false;  // A sparse graph has at most twice as many edges as vertices.
  Ranges ranges = Ranges::random;
  ValueStyle lines = ValueStyle::random;  // This chooses among the kinds of line in an `either`.
  std::size_t bytes = most_drawn_bytes;
  std::vector<SlotStyle> slots;  // one for each slot, or none
};

Style any_style(int size, Random& random);
ValueStyle any_value_style(Random& random);

// A style for one test of at most `small_bytes`, and mostly of far fewer.
Style small_style(Random& random);

// Whether an input may hold many tests of the greatest size, since no sum over them is bounded.
bool allows_many_large_tests(const Space& space);

// Returns the fixed styles of a suite, which combine sizes, graph shapes and values. The most
// useful come first.
std::vector<Style> suite_for(const Space& space, Random& random);

// Describes a style, as in "greatest sizes, path in order, greatest values". It leaves out the
// aspects that do not apply to the space.
std::string style_in_words(const Space& space, const Style& style);

}  // namespace judge
