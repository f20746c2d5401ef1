#pragma once

#include <cstddef>
#include <cstdint>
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

enum class Texture : char {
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

enum class Figure : char {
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

// What one input is to be like. The rules have the last word on each wish.
struct Style {
  enum class Sizing : char { scaled, uneven, least, greatest, one_greatest };
  enum class Tests : char { one, several, tiny, most, large_then_small };

  Sizing sizing = Sizing::scaled;
  int size = greatest_size;
  int focus = -1;  // the slot that one_greatest means, or that comes first under greatest
  Tests tests = Tests::one;
  Texture values = Texture::varied;
  bool is_mixed = false;  // each name has `values` or a texture of its own
  Figure figure = Figure::random;
  Labels labels = Labels::shuffled;
  bool is_stretched = false;  // no more edges than a tree has, and lone vertices at opposite ends
  bool is_sparse = false;     // no more than two edges to a vertex
  Ranges ranges = Ranges::random;
  Texture lines = Texture::random;  // of an `either`
  std::size_t bytes = most_drawn_bytes;
};

Style any_style(int size, Random& random);
Texture any_texture(Random& random);

// The styles that cross a space's sizes, shapes and values, the most telling first.
std::vector<Style> suite_for(const Space& space, Random& random);

// "greatest sizes, path in order, greatest values": only what the space has a use for.
std::string style_in_words(const Space& space, const Style& style);

}  // namespace judge
