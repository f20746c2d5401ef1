#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "problem/input/evaluator.h"
#include "search/draw/space.h"

namespace judge {

// A demand says that a term, such as one test's part of a sum, must come out within a span.
struct Demand {
  const Node* node;
  Span span;
};

// Finds by interval arithmetic what the rules leave open, given what has been decided. It narrows
// either the bounds of whole slots, or one cell of a table that is being filled, called the focus.
//
// Each rule takes two passes over its tree. value() works upwards, and gives each term's span from
// those of its operands. pull() works downwards, and cuts each operand's span to what can still
// give the term's target. A span may keep values that break a rule, so a draw is checked
// afterwards.
class Narrower {
 public:
  enum class Stage : char { first, whole_input, one_test };

  // The space and the table must outlive the narrower.
  Narrower(const Space& space, const Table& table);

  // Narrows `bounds` by all the rules. False if it finds that they cannot be met.
  bool settle(Stage stage);
  // Estimates the size, as text, of the smallest test that the bounds allow.
  Wide least_bytes() const;

  // Returns what the rules leave of `span` for one cell. Any other cell that is not yet `known` is
  // taken to lie anywhere within its slot's bounds.
  Span narrow_cell(int slot, std::size_t row, Span span, const std::vector<ColumnUse>& uses);
  // Returns a term's span at the row of the cell that was last narrowed. The span is empty if the
  // term names an item that does not exist there.
  Span value_beside(const Node& node);
  // Returns a term's span from the bounds of the slots alone.
  Span bounds_of(const Node& node);

  // How often a value may occur, as far as the bounds tell.
  Span times_of(const Tally& tally);

  // The least that the gap can be, as far as the bounds tell.
  Wide gap_of(const Spacing& spacing);

  // Moves each end of `span` inwards to a value that the slot can take.
  Span trimmed(int slot, Span span) const;

  std::vector<Span> bounds;
  std::vector<Demand> demands;
  std::vector<std::vector<bool>> known;  // This says, by column and row, which cells are filled.
  std::vector<bool> is_final;            // This says, by slot, which totals have been worked out.
  // By the column of their lengths, these are the whole strings that have been decided so far.
  std::vector<std::vector<std::string>> words;

 private:
  struct Focus {
    int slot;
    std::size_t row;
    Span span;
  };

  Span value(const Node& node);
  Span value_of_cell(const Node& node);
  std::optional<std::size_t> row_of(const Node& cell);
  bool bind_indices(const Node& cell);
  void solve_subscript(const Node& subscript, Wide position);

  bool apply(const Node& node, Span target);
  bool pull(const Node& node, Span target);
  bool pull_leaf(const Node& node, Span target);
  bool pull_operands(const Node& node, Span target);
  Wide least_step(const Node& condition) const;
  bool meet(const Node& condition);
  bool meet_any(const Node& condition);
  bool meet_pattern(const Node& condition);
  bool meet_words(const Node& condition);
  const std::string* word_of(const Node& node);

  Span count_of(RowScope reach) const;
  void limit_count(RowScope reach, Span count);
  void settle_total(const Total& total);
  Span left_by_other_counts(const Total& total, Span count) const;
  void settle_spacing(const Spacing& spacing);
  void settle_collection(const Collection& collection);
  void settle_tally(const Tally& tally);
  bool settle_slot(int slot);

  const Space& space_;
  const Shape& shape_;
  const Table& table_;
  std::optional<Focus> focus_;
  LoopPosition at_;
  std::uint64_t bound_indices_ = 0;
  bool is_absent_ = false;  // The term being evaluated names an item that does not exist.
};

// The value nearest to `preferred` that `narrow` leaves, as far as a short search can tell.
std::optional<Wide> nearest_allowed(Wide preferred, Span span, bool is_real,
                                    const std::function<Span(Span)>& narrow);

// Returns what the next term may add to a sum that has reached `done` and must end within `sum`.
// There are `left` terms to go, this one included, and each lies within `each`. The term may take
// only the fraction `part` of the spare room, so that the first terms do not use it all.
Span share_of_sum(Span sum, Span each, Wide done, Wide left, Wide part);

}  // namespace judge
