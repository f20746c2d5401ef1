#include "search/draw/style.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.h"
#include "search/draw/narrower.h"

namespace judge {
namespace {

using Sizing = Style::Sizing;
using Tests = Style::Tests;

// A column with at most this many possible values counts as text, and gets the styles for strings.
constexpr int largest_alphabet = 128;
// Only this many sizes get large inputs of their own, since each such input crowds out another.
constexpr std::size_t most_focused_sizes = 6;
// Past this size, most lengths no longer fit in a small input.
constexpr int usual_small_size = 40;
// An input of many tiny tests gets this many bytes. More would cover more, but slow every run.
constexpr std::size_t bytes_of_tiny_tests = 100'000;
// A suite has this many random styles. It needs fewer where one input holds many tests.
constexpr int varied_styles_with_tests = 24;
constexpr int varied_styles_without_tests = 72;

// Each of these lists is in the order of its enum.
constexpr std::array value_style_words{"varied",
                                       "random",
                                       "least",
                                       "greatest",
                                       "nearly least",
                                       "nearly greatest",
                                       "equal",
                                       "few distinct",
                                       "least and greatest",
                                       "negative",
                                       "small",
                                       "ascending",
                                       "descending",
                                       "organ-pipe",
                                       "alternating",
                                       "one great among least",
                                       "near powers of two",
                                       "prime",
                                       "hash-colliding",
                                       "middle",
                                       "periodic",
                                       "palindromic",
                                       "Fibonacci-word",
                                       "Thue-Morse",
                                       "snaking",
                                       "the problem's own"};
constexpr std::array graph_shape_words{"random graph", "path",  "star",
                                       "caterpillar",  "broom", "binary tree",
                                       "deep tree",    "cycle", "many components"};
constexpr std::array label_words{"shuffled", "in order", "reversed"};
constexpr std::array range_words{"random", "whole",  "nearly whole", "one-item", "short",
                                 "prefix", "suffix", "nested",       "repeated"};

template <typename Enum, typename Words>
Enum one_of(const Words& words, Random& random) {
  return static_cast<Enum>(random.below(words.size()));
}

// The features of a space decide which aspects of a style apply to it.
struct Features {
  std::vector<int> sizes;  // These size slots can be chosen freely.
  bool has_ranges = false;
  bool has_either = false;
  bool has_text = false;
  bool has_grid = false;
  bool has_words = false;
  bool has_negatives = false;
  bool has_values = false;
  bool has_tree = false;
  bool has_lone_places = false;

  explicit Features(const Space& space) {
    for (int slot = space.shape->has_tests() ? 1 : 0; slot < std::ssize(space.slots); ++slot) {
      const Slot& about = space.slots[slot];
      if (about.column < 0 || space.bounds[slot].is_point()) continue;
      const Column& column = space.column_of(slot);
      const int parent = space.shape->axes[column.axis].parent;
      if (about.is_size && (column.measures < 0 || !space.shape->axes[column.measures].count)) {
        sizes.push_back(slot);
      }
      has_either |= column.choices > 0;
      has_tree |= column.is_rank;
      if (about.is_size || column.choices > 0 || column.is_rank) continue;
      has_values |= std::ranges::none_of(space.edge_lists, [&](const EdgeList& edge_list) {
        return std::ranges::count(edge_list.ends, slot, &Node::slot) > 0;
      });
      has_lone_places |= about.is_place && space.is_lone(slot);
      has_ranges |= about.end_of_range != 0 && !space.is_lone(slot);
      has_text |=
          !space.is_lone(slot) && space.capacity(slot, space.bounds[slot]) <= largest_alphabet;
      has_words |= std::ranges::any_of(space.words_for(slot),
                                       [](const std::string& word) { return word.size() > 1; });
      has_grid |= parent > space.shape->test_axis;
      has_negatives |= space.bounds[slot].least < 0;
    }
  }
};

// A suite has room for few large inputs, so each one combines several aspects. In `crossings`, the
// combinations that matter most come first.
struct Crossing {
  ValueStyle values;
  GraphShape graph_shape;
  Labels labels;
  Ranges ranges;
  ValueStyle lines = ValueStyle::random;
};

constexpr std::array<Crossing, 20> crossings{{
    {ValueStyle::random, GraphShape::random, Labels::shuffled, Ranges::random},
    {ValueStyle::greatest, GraphShape::path, Labels::in_order, Ranges::whole},
    {ValueStyle::least, GraphShape::star, Labels::in_order, Ranges::nearly_whole,
     ValueStyle::ascending},
    {ValueStyle::ascending, GraphShape::path, Labels::shuffled, Ranges::nested,
     ValueStyle::descending},
    {ValueStyle::descending, GraphShape::broom, Labels::reversed, Ranges::nearly_whole},
    {ValueStyle::near_greatest, GraphShape::caterpillar, Labels::shuffled, Ranges::single},
    {ValueStyle::extremes, GraphShape::binary, Labels::in_order, Ranges::prefixes,
     ValueStyle::greatest},
    {ValueStyle::few, GraphShape::path, Labels::reversed, Ranges::brief, ValueStyle::least},
    {ValueStyle::alternating, GraphShape::cycle, Labels::in_order, Ranges::same,
     ValueStyle::alternating},
    {ValueStyle::colliding, GraphShape::star, Labels::shuffled, Ranges::suffixes},
    {ValueStyle::one_peak, GraphShape::components, Labels::shuffled, Ranges::whole},
    {ValueStyle::organ_pipe, GraphShape::deep, Labels::shuffled, Ranges::random},
    {ValueStyle::negative, GraphShape::path, Labels::shuffled, Ranges::random},
    {ValueStyle::primes, GraphShape::broom, Labels::shuffled, Ranges::nested},
    {ValueStyle::powers, GraphShape::binary, Labels::shuffled, Ranges::brief},
    {ValueStyle::equal, GraphShape::caterpillar, Labels::in_order, Ranges::nearly_whole,
     ValueStyle::greatest},
    {ValueStyle::small, GraphShape::cycle, Labels::shuffled, Ranges::random, ValueStyle::ascending},
    {ValueStyle::near_least, GraphShape::deep, Labels::in_order, Ranges::whole, ValueStyle::least},
    {ValueStyle::middle, GraphShape::star, Labels::reversed, Ranges::single},
    {ValueStyle::palindrome, GraphShape::random, Labels::in_order, Ranges::same},
}};

Style greatest_in(const Crossing& crossing) {
  return {.sizing = Sizing::greatest,
          .values = crossing.values,
          .graph_shape = crossing.graph_shape,
          .labels = crossing.labels,
          .ranges = crossing.ranges,
          .lines = crossing.lines};
}

// Whether the greatest value of this size holds another one down, as under n * m <= 10^6, and yet
// leaves it more than its least.
bool shares_room(const Space& space, const Features& features, int slot) {
  const Table nothing(*space.shape);
  Narrower narrower(space, nothing);
  narrower.bounds[slot] = Span::of(space.usual(slot, space.bounds[slot]).most);
  if (!space.is_lone(slot) || !narrower.settle(Narrower::Stage::whole_input)) return false;
  return std::ranges::any_of(features.sizes, [&](int other) {
    const Span left = narrower.bounds[other];
    return left.least < left.most && left.most < space.bounds[other].most;
  });
}

bool can_be_dense(const Space& space, const EdgeList& edge_list) {
  if (edge_list.is_tree || edge_list.reach.members < 0) return false;
  const Table nothing(*space.shape);
  return space.bounds[space.shape->axes[edge_list.reach.members].length].most >
         3 * Narrower(space, nothing).bounds_of(edge_list.vertices).most;
}

// Sizes that hold one another down take turns at being greatest. Otherwise every full grid would be
// square, and every "path" with the most edges would be the complete graph.
void cross_sizes(const Space& space, const Features& features, std::vector<Style>& styles) {
  std::vector<int> focuses{-1};
  for (const int slot : features.sizes) {
    if (shares_room(space, features, slot)) focuses.push_back(slot);
  }
  const bool is_roomy = !space.edge_lists.empty() && can_be_dense(space, space.edge_lists[0]);
  for (std::size_t i = 0; i < styles.size(); ++i) {
    styles[i].focus = focuses[i / 3 % focuses.size()];
    styles[i].is_stretched = is_roomy && i % 4 == 3;
    styles[i].is_sparse = is_roomy && i % 4 == 2;
    if (allows_many_large_tests(space) && i % 2 == 1) styles[i].tests = Tests::most;
  }
}

std::vector<Style> large_styles(const Space& space, const Features& features) {
  std::vector<Style> styles;
  for (const Crossing& crossing : crossings) {
    if (crossing.values != ValueStyle::negative || features.has_negatives)
      styles.push_back(greatest_in(crossing));
  }
  cross_sizes(space, features, styles);
  std::vector<Style> early;
  if (space.shape->has_tests()) {
    early.push_back(
        {.sizing = Sizing::greatest, .tests = Tests::most, .values = ValueStyle::random});
    styles.insert(styles.begin() + 5, {.sizing = Sizing::greatest,
                                       .tests = Tests::large_then_small,
                                       .values = ValueStyle::random});
  }
  for (std::size_t i = 0; features.sizes.size() > 1 &&
                          i < std::min<std::size_t>(features.sizes.size(), most_focused_sizes);
       ++i) {
    early.push_back(
        {.sizing = Sizing::one_greatest, .focus = features.sizes[i], .values = ValueStyle::random});
    if (shares_room(space, features, features.sizes[i])) {
      early.push_back(
          {.sizing = Sizing::greatest, .focus = features.sizes[i], .values = ValueStyle::random});
    }
    styles.push_back({.sizing = Sizing::one_greatest,
                      .focus = features.sizes[i],
                      .values = ValueStyle::greatest,
                      .graph_shape = GraphShape::path,
                      .ranges = Ranges::whole});
  }
  for (const std::size_t path : {1, 3}) {
    if (!space.edge_lists.empty() && (!space.edge_lists[0].is_tree || features.has_lone_places))
      early.emplace_back(greatest_in(crossings.at(path))).is_stretched = true;
  }
  if (!space.edge_lists.empty() && can_be_dense(space, space.edge_lists[0])) {
    early.emplace_back(greatest_in(crossings[0])).is_sparse = true;
  }
  styles.insert(styles.begin() + 3, early.begin(), early.end());
  for (const ValueStyle value_style :
       {ValueStyle::periodic, ValueStyle::fibonacci, ValueStyle::thue_morse, ValueStyle::snake}) {
    if (value_style == ValueStyle::snake ? features.has_grid : features.has_text) {
      styles.push_back(
          {.sizing = Sizing::greatest, .values = value_style, .graph_shape = GraphShape::deep});
    }
  }
  if (features.has_words)
    styles.push_back({.sizing = Sizing::greatest, .values = ValueStyle::worded});
  return styles;
}

std::string sizing_in_words(const Space& space, const Style& style) {
  for (std::size_t slot = 0; slot < style.slots.size(); ++slot) {
    if (space.slots[slot].is_size && !style.slots[slot].is_plain()) return "uneven sizes";
  }
  switch (style.sizing) {
    case Sizing::least: return "least sizes";
    case Sizing::greatest:
      if (style.focus >= 0) {
        return fmt::format("{} {}, other sizes as large as is left",
                           style.bytes < most_drawn_bytes ? "large" : "greatest",
                           space.name_of(style.focus));
      }
      return style.bytes < most_drawn_bytes ? "middling sizes" : "greatest sizes";
    case Sizing::one_greatest:
      return fmt::format("{} {}, other sizes least",
                         style.bytes < most_drawn_bytes ? "large" : "greatest",
                         space.name_of(style.focus));
    case Sizing::uneven: return "uneven sizes";
    default: return style.size <= 25 ? "small" : style.size <= 75 ? "middling" : "large";
  }
}

}  // namespace

ValueStyle any_value_style(Random& random) { return one_of<ValueStyle>(value_style_words, random); }

// These odds favour the general choice for each aspect, such as varied values and shuffled labels,
// and still give every special choice an occasional turn.
Style any_style(int size, Random& random) {
  const bool is_varied = !random.one_in(3);
  return {.size = size,
          .tests = random.one_in(2) ? Tests::one : Tests::several,
          .values = is_varied          ? ValueStyle::varied
                    : random.one_in(4) ? ValueStyle::worded
                                       : any_value_style(random),
          .is_mixed = random.one_in(is_varied ? 4 : 2),
          .graph_shape =
              random.one_in(3) ? GraphShape::random : one_of<GraphShape>(graph_shape_words, random),
          .labels = random.one_in(2) ? Labels::shuffled : one_of<Labels>(label_words, random),
          .ranges = random.one_in(2) ? Ranges::random : one_of<Ranges>(range_words, random),
          .lines = random.one_in(4) ? ValueStyle::varied : ValueStyle::random};
}

Style small_style(Random& random) {
  // These odds keep most inputs tiny, since those are the cheapest to run and the easiest to read.
  const std::uint64_t ceiling = random.one_in(3) ? greatest_size : usual_small_size;
  Style style = any_style(static_cast<int>(1 + random.below(ceiling)), random);
  style.tests = Tests::one;
  style.bytes = random.one_in(3) ? small_bytes : small_bytes / 16;
  if (random.one_in(3)) style.sizing = Sizing::uneven;
  return style;
}

bool allows_many_large_tests(const Space& space) {
  return space.shape->has_tests() && std::ranges::none_of(space.totals, [](const Total& total) {
           return total.reach.group == 0;
         });
}

std::vector<Style> suite_for(const Space& space, Random& random) {
  const Features features(space);
  std::vector<Style> suite = large_styles(space, features);
  int place = 0;
  for (const ValueStyle value_style :
       {ValueStyle::least, ValueStyle::greatest, ValueStyle::extremes, ValueStyle::random}) {
    suite.insert(suite.begin() + place,
                 {.sizing = Sizing::least, .size = least_size, .values = value_style});
    place += place < 2 ? 2 : 6;
  }
  // These inputs pack many tiny tests together, at a few sizes.
  const bool has_tests = space.shape->has_tests();
  for (const int size : {8, 14, 20, 30}) {
    if (has_tests)
      suite.push_back({.size = size, .tests = Tests::tiny, .bytes = bytes_of_tiny_tests});
  }
  const int count = has_tests ? varied_styles_with_tests : varied_styles_without_tests;
  for (int i = 0; i < count; ++i) {
    // Most of these sizes are small, because the answer to a small input depends on each of its
    // items.
    Style style = any_style(
        features.sizes.empty() ? 5 + 95 * i / (count - 1) : 5 + i * i * 70 / count / count + i % 8,
        random);
    style.bytes = middling_bytes;
    suite.push_back(style);
  }
  for (int i = 0; i < count / 4; ++i) {
    Style style = any_style(greatest_size, random);
    style.sizing = Sizing::greatest;
    style.tests = Tests::one;
    style.values = i % 2 == 0 ? ValueStyle::greatest : ValueStyle::random;
    style.is_mixed = true;
    suite.push_back(style);
  }
  return suite;
}

std::string style_in_words(const Space& space, const Style& style) {
  const Features features(space);
  const auto word = [](const auto& words, auto value) {
    return words.at(static_cast<std::size_t>(value));
  };
  const bool has_tests = space.shape->has_tests();
  if (has_tests && style.tests == Tests::tiny) return "many tiny tests";
  if (has_tests && style.tests == Tests::several)
    return sizing_in_words(space, style) + ", several varied tests";
  std::vector<std::string> words;
  if (has_tests && style.tests != Tests::one) {
    words.emplace_back(style.tests == Tests::most ? "the most tests"
                                                  : "a large test, then small ones");
  } else if (!features.sizes.empty()) {
    words.push_back(sizing_in_words(space, style));
  }
  if (!space.edge_lists.empty() && style.sizing != Sizing::least) {
    const bool is_any_tree =
        space.edge_lists[0].is_tree &&
        (style.graph_shape == GraphShape::random || style.graph_shape == GraphShape::components);
    const GraphShape graph_shape =
        space.edge_lists[0].is_tree && style.graph_shape == GraphShape::cycle ? GraphShape::path
                                                                              : style.graph_shape;
    words.push_back(fmt::format("{}{} {}",
                                style.is_stretched                         ? "bare "
                                : style.is_sparse                          ? "sparse "
                                : can_be_dense(space, space.edge_lists[0]) ? "dense graph around a "
                                                                           : "",
                                is_any_tree ? "random tree" : word(graph_shape_words, graph_shape),
                                word(label_words, style.labels)));
  }
  if (features.has_tree && style.sizing != Sizing::least) {
    const bool is_even =
        style.graph_shape == GraphShape::binary || style.graph_shape == GraphShape::star;
    const bool is_any =
        style.graph_shape == GraphShape::random || style.graph_shape == GraphShape::components;
    words.emplace_back(is_even  ? "shallow tree"
                       : is_any ? "random tree"
                                : word(graph_shape_words, style.graph_shape == GraphShape::cycle
                                                              ? GraphShape::path
                                                              : style.graph_shape));
  }
  if (features.has_values || words.empty()) {
    const bool is_mixed = style.is_mixed || !std::ranges::all_of(style.slots, &SlotStyle::is_plain);
    words.push_back(
        fmt::format("{} values", is_mixed ? "mixed" : word(value_style_words, style.values)));
  }
  if (features.has_ranges)
    words.push_back(fmt::format("{} ranges", word(range_words, style.ranges)));
  if (features.has_either &&
      (style.lines == ValueStyle::least || style.lines == ValueStyle::greatest))
    words.emplace_back("lines of one kind");
  return join(words, ", ");
}

}  // namespace judge
