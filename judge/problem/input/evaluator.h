#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "problem/input/table.h"

namespace judge {

// The current position in a rule's loop: a row of each axis, and a value for each free subscript.
struct LoopPosition {
  std::vector<std::size_t> rows;
  std::array<std::int64_t, most_free_subscripts> indices{};

  explicit LoopPosition(const Shape& shape) : rows(shape.axes.size()) {}

  // Moves to this row, and to the rows above it.
  void seek(const Table& table, int axis, std::size_t row);
};

// Evaluates terms exactly. A result is empty if the term names an item that does not exist, such as
// a[i + 1] at the last i, and the rule then does not apply. That differs from Number::no_value(),
// as after a division by zero, which breaks the rule.
class Evaluator {
 public:
  // The table must outlive the Evaluator. It may grow, but cells that have been evaluated must not
  // change.
  explicit Evaluator(const Table& table) : at(table.shape()), table_(table) {}

  // Moves `at` over the loop until `visit` returns false, and says whether it got to the end.
  // Throws InputError if the free subscripts have too many values together.
  bool each(const Loop& loop, const std::function<bool()>& visit);

  std::optional<std::size_t> row_of(const Term& place);
  // `and` is false as soon as one side is, and `or` is true as soon as one side is, even if the
  // other side names an item that does not exist.
  std::optional<bool> holds(const Term& condition);
  std::optional<Number> number(const Term& term);
  // A number that is no 64-bit integer is given as the nearest double. A string or an array whose
  // subscript has no value is given as null.
  std::optional<Value> value(const Term& term);
  // The result is also empty if the integer does not fit in 64 bits.
  std::optional<std::int64_t> integer(const Term& term);

  // Returns the value as a message shows it. Two values of one type are equal if and only if their
  // texts are.
  std::optional<std::string> text(const Term& term);
  // Returns the text of the value that a frequency counts.
  std::string counted_value(const Term& frequency);

  LoopPosition at;

 private:
  // The last result of a total or a tally. It is reused while the row and the subscripts that it
  // depends on stay the same, so `a[i] <= sum(a)` takes linear time.
  struct Memo {
    bool is_by_tally = false;
    std::vector<int> indices;         // the free subscripts that it depends on
    std::vector<std::int64_t> place;  // its row, and the values of those subscripts
    std::optional<Number> total;
    std::vector<std::pair<std::string, std::int64_t>> counts;  // in order of first occurrence
    std::unordered_map<std::string, std::size_t> positions;    // indices into `counts`
    bool lacks_a_value = false;
  };

  bool each_index(const Loop& loop, std::size_t depth, double count,
                  const std::function<bool()>& visit);
  std::optional<Number> leaf(const Term& term);
  bool has_undefined_subscript(const Term& place);
  const Memo& memo_of(const Term& term);
  void add_up(const Term& term, Memo& memo);
  void add_to_tally(const Term& term, Memo& memo);
  std::optional<Number> total(const Term& term);
  std::optional<Number> tally(const Term& term);
  std::optional<std::partial_ordering> order(const Term& left, const Term& right);
  std::optional<bool> holds_for_parts(const Term& condition);

  const Table& table_;
  std::map<const Term*, Memo> memos_;
};

// Evaluates a term that has no name in it.
Number constant_value(const Term& term);

bool is_prime(std::int64_t number);

}  // namespace judge
