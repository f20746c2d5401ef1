#include "search/draw/derived_rules.h"

#include "problem/input/scanner.h"

namespace judge {
namespace {

Term length_term(const Shape& shape, int axis) {
  return {.kind = Term::Kind::cell,
          .column = shape.axes[axis].length,
          .start = shape.axes[axis].parent};
}

Term plus(const Term& term, std::int64_t number) {
  return binary_term(Term::Kind::add, term, integer_term(number));
}

}  // namespace

RowScope reach_of(const Shape& shape, const Loop& loop) {
  if (loop.limits.empty()) return {loop.from, loop.axis};
  const Term& first = loop.limits.front();
  const Term& last = loop.limits.back();
  if (!first.is(Term::Kind::cell) || !last.is(Term::Kind::cell)) return {loop.from};
  const int group = loop.axis == loop.from ? shape.columns[first.column].axis : loop.from;
  const int members = shape.columns[last.column].measures;
  return {group, shape.holds(group, members) ? members : -1};
}

Rules rules_of_layout(const Shape& shape) {
  Rules rules;
  const auto add = [&](Term::Kind kind, const Term& bound, int axis) {
    rules.push_back({.terms = {binary_term(kind, bound, length_term(shape, axis))},
                     .scope = {.axis = shape.axes[axis].parent},
                     .text = "the layout"});
  };
  for (int axis = 1; axis < std::ssize(shape.axes); ++axis) {
    if (const auto& count = shape.axes[axis].count) add(Term::Kind::equal, *count, axis);
  }
  for (const Name& name : shape.names) {
    if (name.type.scalar != Scalar::string || name.may_hold_blanks) continue;
    add(Term::Kind::at_most, integer_term(1), name.axes.back());
  }
  return rules;
}

Rules consequences_of(const Shape& shape, const Rule& rule) {
  Rules rules;
  const auto add = [&](Term::Kind kind, const Term& left, const Term& right) {
    rules.push_back({.terms = {binary_term(kind, left, right)}, .text = rule.text});
  };
  const auto number_up_to = [&](const Term& count) {
    for (const Term& term : rule.terms) {
      add(Term::Kind::at_most, integer_term(rule.first), term);
      add(Term::Kind::at_most, term, plus(count, rule.first - 1));
    }
  };
  const auto [group, members] = reach_of(shape, rule.members);
  const bool is_counted =
      members > 0 && shape.axes[members].parent == group &&
      (!rule.terms[0].is_place() || shape.columns[rule.terms[0].column].selector < 0);
  if (rule.kind == Rule::Kind::permutation && is_counted) number_up_to(length_term(shape, members));
  if (!rule.vertices) return rules;

  const Term& vertices = *rule.vertices;
  number_up_to(vertices);
  add(Term::Kind::at_most, integer_term(rule.kind == Rule::Kind::tree ? 1 : 0), vertices);
  if (!is_counted) return rules;
  const Term edges = length_term(shape, members);
  if (rule.kind == Rule::Kind::tree) add(Term::Kind::equal, edges, plus(vertices, -1));
  if (rule.kind == Rule::Kind::connected) add(Term::Kind::at_most, plus(vertices, -1), edges);
  if (rule.kind == Rule::Kind::simple) {
    add(Term::Kind::at_most, binary_term(Term::Kind::multiply, edges, integer_term(2)),
        binary_term(Term::Kind::multiply, vertices, plus(vertices, -1)));
  }
  if (rule.kind == Rule::Kind::simple || rule.kind == Rule::Kind::acyclic) {
    add(Term::Kind::at_most, binary_term(Term::Kind::least, edges, integer_term(1)),
        binary_term(Term::Kind::greatest, plus(vertices, -1), integer_term(0)));
  }
  return rules;
}

}  // namespace judge
