#pragma once

#include <string>
#include <utility>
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
  // If the filled slot counts the neighbours in each vertex's list, this draws the graph, and sets
  // the counts to match. fill_as_dictated() then copies the neighbours.
  void dictate_neighbours(const EdgeList& edge_list, int slot);
  // Changes the filled rows of the slot that a total runs over, until it lies within its bounds.
  void fit_total(const Total& total, const Rows& rows);
  // Replaces the filled strings that break a rule about whole strings. The slot holds their
  // lengths. The new strings come from `members`, unless that is empty.
  void fit_words(int slot, const Values& members);
  // Changes filled cells until each value occurs as often as it may.
  void fit_tally(const Tally& tally);

  // For a slot whose values must come from a fixed list, dictate() picks `count` of the
  // list's members. fill_as_dictated() then copies them into one column, or returns false.
  void dictate(int slot, std::size_t count, const Values& members);
  bool fill_as_dictated(int column);

  // These run once every cell is filled, to meet the rules that take several cells together.
  void mend_pairs(const Atom& atom);
  void mend_collection(const Collection& collection);
  void mend_tally_of_words(const Tally& tally);

  Table table;
  Narrower narrower;

 private:
  using SlotRows = std::vector<std::pair<int, Rows>>;

  // A budget tracks how much of a bounded sum the cells filled so far have used.
  struct Budget {
    const Total* total;
    Span each;
    Table::Rows rows{};  // These rows make up the sum that is being filled.
    Wide done = 0;
  };

  std::vector<Wide> preferences_for(int slot, const Rows& rows, ValueStyle value_style, Span span);
  std::vector<Wide> styled(int slot, ValueGrid value_grid, ValueStyle value_style, Span span);
  std::vector<Wide> styled_in_order(int slot, std::size_t count, ValueStyle value_style, Span span);
  std::vector<Wide> worded(int slot, const std::vector<Wide>& others, Span span);
  std::vector<Budget> budgets_for(int slot);
  std::size_t group_row(int axis, std::size_t row, int group) const;
  void fit_patterns(int slot, const Rows& rows);
  Wide move_cell(int slot, std::size_t row, Wide preferred, bool is_exact);
  void fit_count(const Total& total, Rows rows);
  void fit_sum_or_extreme(const Total& total, Rows rows);
  std::string other_word(int slot, std::size_t length, const Values& members);
  // Adds to `request` the degrees and the direction that the rules demand of the edges. It sets
  // `head` to the end, 0 or 1, that the edges lead to.
  void request_ends(const EdgeList& edge_list, GraphRequest& request, std::size_t& head);
  void add_cells_of(const Term& term, Evaluator& evaluator, SlotRows& cells) const;
  void redraw(const SlotRows& cells, bool keeps_order);
  Integers all_tuples(const SlotRows& cells, std::size_t most);
  bool put_tuple(const SlotRows& cells, std::int64_t tuple);
  void limit_repeats(const Collection& collection, Wide most_times);
  void put_in_order(const Collection& collection);

  const Space& space_;
  const Shape& shape_;
  const Style& style_;
  Random& random_;
  std::optional<Table> dictated_;
};

}  // namespace judge
