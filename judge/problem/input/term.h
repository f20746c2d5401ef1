#pragma once

// The syntax tree of a rule about an input, before and after it is bound to a Shape.

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "problem/input/number.h"
#include "problem/input/operators.h"
#include "problem/pattern.h"
#include "problem/value.h"

namespace judge {

struct Shape;
struct Term;

constexpr std::size_t most_free_subscripts = 48;  // in one rule

// What a rule or a sum runs over: each row of `axis` under the current row of `from`, and for each
// of those every value of the free subscripts.
struct Loop {
  int from = 0;
  int axis = 0;
  std::vector<int> indices;
  std::vector<Term> limits;  // Each index stays below the limit at its position.
};

// A node of a rule's syntax tree. The parser produces the kinds `name`, `item`, `length` and
// `call`, and the Binder replaces them.
struct Term {
  using Kind = TermKind;

  Kind kind = Kind::literal;
  std::vector<Term> parts;  // the operands, or the subscripts of a cell or a sequence
  Value literal;
  std::string text;    // the name, or the function called
  std::size_t at = 0;  // its offset in the line
  Type type{Scalar::int64};

  // A cell or a sequence is found from the current row of the axis `start`, by stepping into each
  // axis of `path` at the matching subscript. A sequence's column is the one that holds its length.
  int column = -1;
  int start = 0;
  std::vector<int> path;

  int index = 0;  // which free subscript it is
  Loop loop;
  std::optional<Number> exact;  // It is set for a literal that no double equals.
  std::optional<Pattern> pattern;

  bool is(Kind other) const { return kind == other; }
  bool is_place() const { return is(Kind::cell) || is(Kind::sequence); }
  TermFamily family() const { return operator_of(kind).family; }
  bool is_total() const { return family() == TermFamily::total; }
  bool is_tally() const { return family() == TermFamily::tally; }
  bool is_comparison() const { return family() == TermFamily::comparison; }
  bool is_ordering() const { return is(Kind::less) || is(Kind::at_most); }
  bool is_condition() const { return is_comparison() || family() == TermFamily::condition; }
  // Whether this is a string or an array, and not a number or a character.
  bool is_whole_value() const { return type.is_array() || type.is(Scalar::string); }
};

inline Term literal_term(Value value) { return {.literal = std::move(value)}; }
inline Term integer_term(std::int64_t number) { return literal_term({number}); }

// Calls `visit` on the term and on all within it, outermost first.
template <typename Visit>
void visit_terms(const Term& term, const Visit& visit) {
  visit(term);
  for (const Term& part : term.parts) visit_terms(part, visit);
}

// Returns a text that two terms share if they are written, or bound, alike.
std::string key_of(const Term& term, bool tells_indices_apart = true);

// Returns the free subscripts that a term uses and does not run over itself.
std::vector<int> outer_indices(const Term& term);

// Whether the term is a count() of a value that changes with the rule's loop, as in count(u, u[i]).
// Such a count is looked up in one tally of all the values, to avoid quadratic time.
bool is_count_by_tally(const Shape& shape, const Term& term);

// One thing that must hold. A line such as `1 <= u, v <= n` gives several.
struct Rule {
  using Kind = RuleKind;

  Kind kind = Kind::condition;
  std::vector<Term> terms;       // one condition, or what is taken together over `members`
  std::optional<Term> vertices;  // the number of a graph's vertices
  std::optional<Term> source;    // the vertex from which all others are reachable
  std::int64_t first = 1;        // where numbering starts
  Loop scope;                    // The rule must hold at each step of this loop.
  Loop members;

  std::string text;         // its line, as written
  bool is_written = true;   // This is false if `text` was made from the map form.
  bool is_implied = false;  // The rest of its line implies it, as `1 <= l <= r` does `1 <= r`.
  bool is_checked = true;   // This is false if it is only a hint for drawing inputs.

  bool is_of_graph() const { return function_of(kind).is_of_graph; }
};

using Rules = std::vector<Rule>;

}  // namespace judge
