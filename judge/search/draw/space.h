#pragma once

#include <bit>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "problem/input/table.h"
#include "search/draw/automaton.h"
#include "search/draw/span.h"
#include "search/draw/vocabulary.h"

namespace judge {

// A slot is a set of cells that share their bounds and are drawn together. It is a column, or one
// position in a column of short records, as in e[i][2]. The first slots are the columns, in order.
// A sum has a slot too, with no column.
struct Slot {
  int column = -1;
  int position = -1;
  bool is_real = false;
  bool is_size = false;     // The slot is a length, or decides one.
  bool is_uniform = false;  // Every row has the same length.
  bool is_stated = false;   // A rule bounds the slot by a constant.
  bool is_place = false;    // A size bounds the slot, as it does an index.
  int end_of_range = 0;     // In l <= r, this is -1 for l and 1 for r.

  Span decimals{0, boundless};  // A double has this many digits after its point.

  // These are the allowed values, in order. An empty list allows any value.
  std::vector<std::int64_t> choices;
  // If the slot is a length, the string or array that it measures is one of these.
  Values members;
  // If the slot is a length, the string that it measures must match this.
  std::shared_ptr<const Automaton> automaton;
  // If an atom is about that whole string, these are the patterns and constants that it may suit.
  std::vector<std::shared_ptr<const Automaton>> spellings;

  // These properties hold among the cells under each row of the axis `group`.
  int order = 0;  // This is 1 if the values never fall, and -1 if they never rise.
  bool is_distinct = false;
  bool is_permutation = false;
  int group = 0;
};

inline Wide value_in(const Slot& slot, std::int64_t cell) {
  return slot.is_real ? std::bit_cast<double>(cell) : static_cast<Wide>(cell);
}

inline std::int64_t cell_holding(const Slot& slot, Wide value) {
  return slot.is_real ? std::bit_cast<std::int64_t>(static_cast<double>(value))
                      : static_cast<std::int64_t>(value);
}

// A node is a term of a rule, in which each cell and each total is linked to its slot.
struct Node {
  const Term* term = nullptr;
  std::vector<Node> parts;
  Wide constant = 0;
  int slot = -1;  // For an index, this is the slot of the length that the index stays below.

  // `covers` means that the rule applies to every cell of this node's slot, so that it may narrow
  // the slot's bounds. That holds only once each length slot in `needs` is at least the given
  // value.
  bool covers = false;
  std::vector<std::pair<int, Wide>> needs;

  bool is(Term::Kind kind) const { return term->kind == kind; }
};

// An atom is a rule that is a condition, in the form that the narrower uses.
struct Atom {
  Node condition;
  const Rule* rule = nullptr;
  std::vector<int> slots;
  bool is_settled = false;     // The space's initial bounds already imply the condition.
  bool is_in_bounds = false;   // The bounds imply it once a test's sizes and scalars are drawn.
  bool is_over_tests = false;  // The condition has a total over all the tests.
};

// One mention of a column in an atom.
struct ColumnUse {
  const Atom* atom;
  const Node* cell;
};

// The rows of `members` that lie under one row of `group`; `members` is -1 if that is not known.
struct RowScope {
  int group = 0;
  int members = -1;
};

// A total is the sum, the least or the greatest of a term over some rows.
struct Total {
  const Term* term;
  Node inner;
  int slot;
  RowScope reach;
  std::vector<int> slots;  // These are the slots that `inner` names.
};

// Returns the cell that a total runs over, as in sum(a) or count(a, k). Null if it runs over any
// other term.
inline const Node* cell_in(const Total& total) {
  const Node& inner = total.inner.term->is_condition() ? total.inner.parts[0] : total.inner;
  return inner.is(Term::Kind::cell) ? &inner : nullptr;
}

// Values that must differ, or be in order, taken together.
struct Collection {
  const Rule* rule;
  std::vector<int> slots;  // It is empty if the values are computed, as in distinct(x + y).
  RowScope reach;
  // Other rules may leave room for fewer different pairs of integers, as `u < v` does.
  bool bars_equal_pairs = false;
  bool bars_reversed_pairs = false;
};

struct Summand {
  Node term;
  int sign = 1;
};

// From each row to the next, a slot's values rise (order 1) or fall (order -1) by at least a gap.
struct Spacing {
  int slot;
  int order = 0;
  RowScope reach;
  std::vector<Summand> gap;
  int strict_links = 0;  // Each `<` adds 1 to the gap between integers.
};

// A bound on how often a value may occur: the term's value, plus `offset`.
struct TallyBound {
  Node term;
  int offset = 0;
};

// All that the rules say of one frequency or degree.
struct Tally {
  const Rule* rule;
  std::vector<int> slots;  // A counted term that is not a cell has -1 here.
  RowScope reach;
  std::vector<TallyBound> at_least;
  std::vector<TallyBound> at_most;
  std::vector<int> bounding_slots;  // These are the slots that the bounds name.
};

// All that the rules say of one list of edges.
struct EdgeList {
  const Rule* rule;
  Node vertices;
  std::vector<Node> ends;
  RowScope reach;
  bool is_tree = false;
  bool is_simple = false;
  bool is_connected = false;
  bool is_acyclic = false;
  bool bars_repeats = false;
  // The `rooted` or `reachable` among its rules, or null, and the end that its edges lead to.
  const Rule* directed = nullptr;
  std::size_t head = 1;
  Node source;  // This is the vertex at which a `reachable` rule starts.
};

// The inputs that a shape and its rules allow, arranged for drawing, listing and shrinking. Bounds
// here may be loose, so whatever is made from them is checked against the rules themselves.
struct Space {
  std::shared_ptr<const Shape> shape;
  Rules rules;    // These include what the layout implies, such as each array's count.
  Rules derived;  // These follow from the rules on graphs, permutations and frequencies.
  std::vector<Slot> slots;
  std::vector<Atom> atoms;
  std::vector<std::vector<ColumnUse>> uses;  // by column
  std::vector<Total> totals;                 // inner ones first
  std::vector<Collection> collections;
  std::vector<Spacing> spacings;
  std::vector<EdgeList> edge_lists;
  std::vector<Tally> tallies;
  std::vector<Span> bounds;  // by slot; infinite where no rule gives one
  std::vector<Wide> widths;  // by column: the bytes of its widest cell as text
  Vocabulary vocabulary;

  const Column& column_of(int slot) const { return shape->columns[slots[slot].column]; }
  // Returns whether the slot has a single value in each test.
  bool is_lone(int slot) const { return column_of(slot).axis <= shape->test_axis; }
  // Returns whether a rule such as distinct(a) is about this slot alone.
  bool must_differ(int slot) const;
  // Returns the slots of a column's positions in order, and then the column's own slot.
  std::vector<int> slots_in(int column) const;
  int slot_at(const Table& table, int column, std::size_t row) const;
  std::vector<std::size_t> rows_of(int slot, const Table& table) const;

  // Returns `span` with a default for each missing bound, and cut to the range of the slot's type.
  Span usual(int slot, Span span) const;
  // Ten to the power of the most decimals that a double may have; infinite if no rule limits them.
  Wide units_in_one(int slot) const;
  // A double near `value` with so few digits that sums of such doubles come out exactly. It lies
  // within `allowed` if that has room for one. Any other slot's value is left as it is.
  Wide rounded(int slot, Wide value, Span allowed) const;
  // Returns how many values within `span` the slot may take.
  Wide capacity(int slot, Span span) const;
  // Whether a draw could give it that value, as far as the slot alone tells.
  bool can_hold(int slot, Wide value) const;
  // Returns the words of the vocabulary that the slot's characters can spell.
  std::vector<std::string> words_for(int slot) const;
  // Returns the slot's name for messages, such as "a[]" for the items of a.
  std::string name_of(int slot) const;
};

// Throws InputError, with no place, if it can tell that nothing meets the rules.
std::shared_ptr<const Space> make_space(const std::shared_ptr<const Shape>& shape, Rules rules,
                                        Vocabulary vocabulary = {});

}  // namespace judge
