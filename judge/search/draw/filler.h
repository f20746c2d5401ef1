#pragma once

#include <vector>

#include "search/draw/graphs.h"
#include "search/draw/narrower.h"
#include "search/draw/styled_values.h"

namespace judge {

// Thrown where the rules leave no value for what is being drawn. Another draw may do better.
struct DeadEnd {
  int slot = -1;
};

// Fills the cells of one test, a slot at a time, with what a texture wishes and the rules allow.
class Filler {
 public:
  using Rows = std::vector<std::size_t>;

  Filler(const Space& space, const Style& style, Random& random);
  Filler(const Filler&) = delete;
  Filler& operator=(const Filler&) = delete;

  // Gives a column a cell for each row of its axis, unless it has them.
  void open(int column);
  void put(int slot, std::size_t row, Wide value);

  Wide preference_for(int slot, ValueStyle value_style, Span span) {
    return styled(slot, {.size = style_.size}, value_style, span)[0];
  }

  // `span` is where the wishes lie. Each of these throws DeadEnd.
  void fill(int slot, const Rows& rows, ValueStyle value_style, Span span);
  void fill(int slot, const Rows& rows, const std::vector<Wide>& preferences,
            ValueStyle value_style, Span span);
  void fill_edges(const EdgeList& edge_list);
  // Changes filled cells until each value occurs as often as it may.
  void fit_tally(const Tally& tally);

  // Chooses each of these sequences from the slot's members, for this column and those after it.
  void dictate(int slot, std::size_t count);
  bool fill_as_dictated(int column);

  // Once all is filled: meets the rules that take several cells together.
  void mend_collection(const Collection& collection);
  void mend_tally_of_words(const Tally& tally);

  Table table;
  Narrower narrower;

 private:
  struct Budget {
    const Total* total;
    Span each;
    Table::Rows rows{};  // of the sum that is under way
    Wide done = 0;
  };

  std::vector<Wide> preferences_for(int slot, const Rows& rows, ValueStyle value_style, Span span);
  std::vector<Wide> styled(int slot, ValueGrid value_grid, ValueStyle value_style, Span span);
  std::vector<Wide> worded(int slot, const std::vector<Wide>& others, Span span);
  std::vector<Budget> budgets_for(int slot);
  std::size_t group_row(int axis, std::size_t row, int group) const;
  void fit_patterns(int slot, const Rows& rows);
  void fit_count(const Total& total, const Rows& rows);
  // For the ends of the network's edges, from its tallies and its rule.
  void request_ends(const EdgeList& edge_list, GraphRequest& request, std::size_t& head);
  void limit_repeats(const Collection& collection, Wide most_times);
  void put_in_order(const Collection& collection);

  const Space& space_;
  const Shape& shape_;
  const Style& style_;
  Random& random_;
  std::optional<Table> dictated_;
};

}  // namespace judge
