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

// Fills the cells of one test, a slot at a time. A value style gives a preferred value for each
// cell, and the filler moves it to the nearest value that the narrower allows.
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

  // The preferred values lie within `span`. Each of these functions may throw DeadEnd.
  void fill(int slot, const Rows& rows, ValueStyle value_style, Span span);
  void fill(int slot, const Rows& rows, const std::vector<Wide>& preferences,
            ValueStyle value_style, Span span);
  void fill_edges(const EdgeList& edge_list);
  // Changes filled cells until each value occurs as often as it may.
  void fit_tally(const Tally& tally);

  // For a slot whose strings or arrays must come from a fixed list, dictate() picks `count` of the
  // list's members. fill_as_dictated() then copies them into one column, or returns false.
  void dictate(int slot, std::size_t count);
  bool fill_as_dictated(int column);

  // These run once every cell is filled, to meet the rules that take several cells together.
  void mend_collection(const Collection& collection);
  void mend_tally_of_words(const Tally& tally);

  Table table;
  Narrower narrower;

 private:
  // A budget tracks how much of a bounded sum the cells filled so far have used.
  struct Budget {
    const Total* total;
    Span each;
    Table::Rows rows{};  // These rows make up the sum that is being filled.
    Wide done = 0;
  };

  std::vector<Wide> preferences_for(int slot, const Rows& rows, ValueStyle value_style, Span span);
  std::vector<Wide> styled(int slot, ValueGrid value_grid, ValueStyle value_style, Span span);
  std::vector<Wide> worded(int slot, const std::vector<Wide>& others, Span span);
  std::vector<Budget> budgets_for(int slot);
  std::size_t group_row(int axis, std::size_t row, int group) const;
  void fit_patterns(int slot, const Rows& rows);
  void fit_count(const Total& total, const Rows& rows);
  // Adds to `request` the degrees and the direction that the rules demand of the edges. It sets
  // `head` to the end, 0 or 1, that the edges lead to.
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
