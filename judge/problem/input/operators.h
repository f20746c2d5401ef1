#pragma once

// The operators of terms and the kinds of rule, with one table for each. The parser, the evaluator,
// the drawer and the writers of code all ask these tables, and none relies on the enums' order.

#include <array>
#include <cstddef>
#include <string_view>

namespace judge {

enum class TermKind : char {
  name,
  item,
  length,
  call,

  literal,
  cell,      // one number, character or length
  sequence,  // a whole string or array
  index,

  add,
  subtract,
  multiply,
  divide,
  remainder,
  power,
  least,
  greatest,
  absolute,
  gcd,

  decimals,

  sum,
  least_of,
  greatest_of,

  frequency,  // how often a value occurs; the term's `index` says which of the values
  variety,    // how many different values occur

  less,
  at_most,
  equal,
  unequal,
  member,  // parts[0] is one of the others
  matches,
  prime,
  all,
  any,
};

enum class TermFamily : char {
  unbound,     // the parser leaves it, and binding replaces it
  leaf,        // a constant, a free subscript, or something in the input
  arithmetic,  // a number that is worked out from the values of its parts
  spelling,    // a number that says how the input writes parts[0]
  total,       // a number that is worked out from parts[0], over the term's `loop`
  tally,       // a count among the values that all its parts take over the term's `loop`
  comparison,  // a condition on the order of its two parts
  condition,   // any other condition
};

struct TermOperator {
  TermKind kind;
  TermFamily family;
  // The name of the function or the template that stands for the operator in generated code.
  std::string_view name;
  std::string_view symbol;  // empty unless C writes it between its operands
};

inline constexpr auto term_operators = std::to_array<TermOperator>({
    {TermKind::name, TermFamily::unbound, "name"},
    {TermKind::item, TermFamily::unbound, "item"},
    {TermKind::length, TermFamily::unbound, "length"},
    {TermKind::call, TermFamily::unbound, "call"},
    {TermKind::literal, TermFamily::leaf, "literal"},
    {TermKind::cell, TermFamily::leaf, "cell"},
    {TermKind::sequence, TermFamily::leaf, "sequence"},
    {TermKind::index, TermFamily::leaf, "index"},
    {TermKind::add, TermFamily::arithmetic, "add", "+"},
    {TermKind::subtract, TermFamily::arithmetic, "subtract", "-"},
    {TermKind::multiply, TermFamily::arithmetic, "multiply", "*"},
    {TermKind::divide, TermFamily::arithmetic, "divide", "/"},
    {TermKind::remainder, TermFamily::arithmetic, "remainder", "%"},
    {TermKind::power, TermFamily::arithmetic, "power"},
    {TermKind::least, TermFamily::arithmetic, "min"},
    {TermKind::greatest, TermFamily::arithmetic, "max"},
    {TermKind::absolute, TermFamily::arithmetic, "abs"},
    {TermKind::gcd, TermFamily::arithmetic, "gcd"},
    {TermKind::decimals, TermFamily::spelling, "decimals"},
    {TermKind::sum, TermFamily::total, "sum"},
    {TermKind::least_of, TermFamily::total, "min"},
    {TermKind::greatest_of, TermFamily::total, "max"},
    {TermKind::frequency, TermFamily::tally, "frequency"},
    {TermKind::variety, TermFamily::tally, "variety"},
    {TermKind::less, TermFamily::comparison, "less", "<"},
    {TermKind::at_most, TermFamily::comparison, "at_most", "<="},
    {TermKind::equal, TermFamily::comparison, "equal", "=="},
    {TermKind::unequal, TermFamily::comparison, "unequal", "!="},
    {TermKind::member, TermFamily::condition, "member"},
    {TermKind::matches, TermFamily::condition, "matches"},
    {TermKind::prime, TermFamily::condition, "prime"},
    {TermKind::all, TermFamily::condition, "all"},
    {TermKind::any, TermFamily::condition, "any"},
});

enum class RuleKind : char {
  condition,
  rectangular,
  distinct,
  sorted,
  permutation,
  graph,
  simple,
  connected,
  acyclic,
  tree,
  rooted,
  reachable,
};

struct RuleFunction {
  RuleKind kind;
  std::string_view name;
  std::string_view parameters;  // empty if it takes any number of terms
  bool is_numbered = false;     // Whether `from 0` may follow it.
  bool is_of_graph = false;     // It takes the number of vertices, and then the ends of an edge.
  bool is_connected = false;    // Its edges join all the vertices.
  bool is_tree = false;
  bool is_directed = false;  // Its edges lead from one vertex to all the others.
};

inline constexpr auto rule_functions = std::to_array<RuleFunction>({
    {RuleKind::condition},
    {RuleKind::rectangular, "rectangular", "a"},
    {RuleKind::distinct, "distinct"},
    {RuleKind::sorted, "sorted"},
    {RuleKind::permutation, "permutation", "a", true},
    {RuleKind::graph, "graph", "n, u, v", true, true},
    {RuleKind::simple, "simple", "n, u, v", true, true},
    {RuleKind::connected, "connected", "n, u, v", true, true, true},
    {RuleKind::acyclic, "acyclic", "n, u, v", true, true},
    {RuleKind::tree, "tree", "n, u, v", true, true, true, true},
    {RuleKind::rooted, "rooted", "n, p, c", true, true, true, true, true},
    {RuleKind::reachable, "reachable", "n, u, v, s", true, true, true, false, true},
});

template <typename Rows, typename Kind>
constexpr bool has_a_row_for_each_kind(const Rows& rows, Kind last) {
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (rows[i].kind != static_cast<Kind>(i)) return false;
  }
  return rows.back().kind == last;
}
static_assert(has_a_row_for_each_kind(term_operators, TermKind::any));
static_assert(has_a_row_for_each_kind(rule_functions, RuleKind::reachable));

constexpr const TermOperator& operator_of(TermKind kind) {
  return term_operators[static_cast<std::size_t>(kind)];
}

constexpr const RuleFunction& function_of(RuleKind kind) {
  return rule_functions[static_cast<std::size_t>(kind)];
}

}  // namespace judge
