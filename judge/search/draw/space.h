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

// What is drawn as one: a column, or in a column of short records one position, as in e[i][2].
// The first slots are the columns, in order. A sum has a slot too, with no column.
struct Slot {
  int column = -1;
  int position = -1;
  bool is_real = false;
  bool is_size = false;     // a length, or what decides one
  bool is_uniform = false;  // one length for every row
  bool is_stated = false;   // a rule bounds it by a constant
  bool is_place = false;    // a size bounds it, as it does an index
  int end_of_range = 0;     // -1 for l and 1 for r, in l <= r

  Span decimals{0, boundless};  // of a double: how many digits it has after its point

  std::vector<std::int64_t> choices;           // in order; empty: any
  Values members;                              // of a length: what it measures is one of these
  std::shared_ptr<const Automaton> automaton;  // of a length: what it measures must match

  // Among the cells under each row of `group`.
  int order = 0;  // 1: never falling; -1: never rising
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

// A term, with its places turned into slots.
struct Node {
  const Term* term = nullptr;
  std::vector<Node> parts;
  Wide constant = 0;
  int slot = -1;  // of an index: the slot of the length that it stays below

  // What the rule asks of this cell it asks of each in its slot, if these lengths are reached.
  bool covers = false;
  std::vector<std::pair<int, Wide>> needs;

  bool is(Term::Kind kind) const { return term->kind == kind; }
};

// A condition on numbers.
struct Atom {
  Node condition;
  const Rule* rule = nullptr;
  std::vector<int> slots;
  bool is_settled = false;     // the first bounds say all that it does
  bool is_in_bounds = false;   // they do once the sizes and scalars of a test are drawn
  bool is_over_tests = false;  // it speaks of no test in particular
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

struct Total {
  const Term* term;
  Node inner;
  int slot;
  RowScope reach;
  std::vector<int> slots;  // within it
};

// Values that must differ, or be in order, taken together.
struct Collection {
  const Rule* rule;
  std::vector<int> slots;
  RowScope reach;
};

// A bound on how often a value may occur: the term's value, plus `offset`.
struct TallyBound {
  Node term;
  int offset = 0;
};

// All that the rules say of one frequency or degree.
struct Tally {
  const Rule* rule;
  std::vector<int> slots;  // -1 for what is no cell
  RowScope reach;
  std::vector<TallyBound> at_least;
  std::vector<TallyBound> at_most;
  std::vector<int> bounding_slots;  // those that its bounds name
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
  Node source;  // of `reachable`
};

// The inputs that a shape and its rules allow, arranged for drawing, listing and shrinking. Bounds
// here may be loose, so whatever is made from them is checked against the rules themselves.
struct Space {
  std::shared_ptr<const Shape> shape;
  Rules rules;    // with what the layout demands, such as a count for each array
  Rules derived;  // from the graphs and the permutations
  std::vector<Slot> slots;
  std::vector<Atom> atoms;
  std::vector<std::vector<ColumnUse>> uses;  // by column
  std::vector<Total> totals;                 // inner ones first
  std::vector<Collection> collections;
  std::vector<EdgeList> edge_lists;
  std::vector<Tally> tallies;
  std::vector<Span> bounds;  // by slot; infinite where no rule gives one
  std::vector<Wide> widths;  // by column: the bytes of its widest cell as text
  Vocabulary vocabulary;

  const Column& column_of(int slot) const { return shape->columns[slots[slot].column]; }
  // It has one value in a test.
  bool is_lone(int slot) const { return column_of(slot).axis <= shape->test_axis; }
  // Its positions in order, and then the rest of it.
  std::vector<int> slots_in(int column) const;
  int slot_at(const Table& table, int column, std::size_t row) const;
  std::vector<std::size_t> rows_of(int slot, const Table& table) const;

  // With a default for each bound that is missing, and within the slot's type.
  Span usual(int slot, Span span) const;
  // Ten to the power of the most decimals that a double may have; infinite if no rule limits them.
  Wide units_in_one(int slot) const;
  // A double near `value` with so few digits that sums of such doubles come out exactly. It lies
  // within `allowed` if that has room for one. Any other slot's value is left as it is.
  Wide rounded(int slot, Wide value, Span allowed) const;
  // How many values it may take.
  Wide capacity(int slot, Span span) const;
  // Whether a draw could give it that value, as far as the slot alone tells.
  bool can_hold(int slot, Wide value) const;
  // Those of the vocabulary that its characters can spell.
  std::vector<std::string> words_for(int slot) const;
  // "a[]", for the items of a.
  std::string name_of(int slot) const;
};

// Throws InputError, with no place, if it can tell that nothing meets the rules.
std::shared_ptr<const Space> make_space(const std::shared_ptr<const Shape>& shape, Rules rules,
                                        Vocabulary vocabulary = {});

}  // namespace judge
