#pragma once

#include <array>
#include <functional>
#include <optional>
#include <vector>

#include "problem/input/evaluator.h"
#include "search/draw/space.h"

namespace judge {

// That a term, such as one test's part of a sum, must come out within a span.
struct Demand {
  const Node* node;
  Span span;
};

// Finds by interval arithmetic what the rules leave open, given what has been decided. It narrows
// either the bounds of whole slots, or one cell of a table that is being filled.
class Narrower {
 public:
  enum class Stage : char { first, whole_input, one_test };

  // Both must outlive it.
  Narrower(const Space& space, const Table& table);

  // Narrows `bounds` by all the rules. False if it finds that they cannot be met.
  bool settle(Stage stage);
  // Of one test, roughly, as text.
  Wide least_bytes() const;

  // What the rules leave of `span` for one cell. Those not yet `known` stand for their bounds.
  Span narrow_cell(int slot, std::size_t row, Span span, const std::vector<ColumnUse>& uses);
  // A term's value beside the cell that was last narrowed; empty if it has none there.
  Span value_beside(const Node& node);
  // The same, from the bounds alone.
  Span bounds_of(const Node& node);

  // How often a value may occur, as far as the bounds tell.
  Span times_of(const Tally& tally);

  // Without the ends that the slot cannot take.
  Span trimmed(int slot, Span span) const;

  std::vector<Span> bounds;
  std::vector<Demand> demands;
  std::vector<std::vector<bool>> known;  // by column and row
  std::vector<bool> is_final;            // by slot: a total that has been worked out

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

  bool apply(const Node& node, Span target);
  bool pull(const Node& node, Span target);
  bool pull_leaf(const Node& node, Span target);
  bool pull_operands(const Node& node, Span target);
  Wide least_step(const Node& condition) const;
  bool meet(const Node& condition);
  bool meet_any(const Node& condition);

  Span count_of(RowScope reach) const;
  void limit_count(RowScope reach, Span count);
  void settle_total(const Total& total);
  void settle_collection(const Collection& collection);
  void settle_tally(const Tally& tally);
  bool settle_slot(int slot);

  const Space& space_;
  const Shape& shape_;
  const Table& table_;
  std::optional<Focus> focus_;
  LoopPosition at_;
  std::uint64_t bound_indices_ = 0;
  bool is_absent_ = false;  // an item that was named does not exist
};

// The value nearest to `preferred` that `narrow` leaves, as far as a short search can tell.
std::optional<Wide> nearest_allowed(Wide preferred, Span span, bool is_real,
                                    const std::function<Span(Span)>& narrow);

// What one of `left` more terms may add to a sum that has reached `done`, if it takes no more than
// `part` of what is spare.
Span share_of_sum(Span sum, Span each, Wide done, Wide left, Wide part);

}  // namespace judge
