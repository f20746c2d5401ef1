#include "search/draw/derived_rules.h"

#include <fmt/format.h>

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

// Returns the number of a place's cells, if that is a length or a product of the layout's counts.
std::optional<Term> count_of_rows(const Shape& shape, const Term& place, RowScope reach) {
  if (reach.members <= reach.group ||
      (place.is_place() && shape.columns[place.column].selector >= 0))
    return std::nullopt;
  const Axis& axis = shape.axes[reach.members];
  if (axis.parent == reach.group) return length_term(shape, reach.members);
  const std::optional<Term> outer = count_of_rows(shape, place, {reach.group, axis.parent});
  if (!outer || !axis.count || axis.count->start > reach.group || !axis.count->parts.empty())
    return std::nullopt;
  return binary_term(Term::Kind::multiply, *outer, *axis.count);
}

// A word ends at the separator that follows it, so it must not hold one.
void add_rules_of_joints(const Shape& shape, const std::vector<LayoutStep>& steps, Rules& rules) {
  for (const LayoutStep& step : steps) {
    add_rules_of_joints(shape, step.body, rules);
    for (std::size_t i = 1; i < step.items.size(); ++i) {
      if (!step.items[i].is_joined || step.items[i - 1].name < 0) continue;
      const Name& name = shape.names[step.items[i - 1].name];
      if (!name.type.is(Scalar::string)) continue;
      const auto first = static_cast<unsigned char>(step.items[i].literal[0]);
      if (first >= 0x80) continue;
      const Term word{.kind = Term::Kind::sequence,
                      .text = name.text,
                      .type = name.type,
                      .column = name.first_column(),
                      .start = name.base};
      const Term lacks_it{.kind = Term::Kind::matches,
                          .parts = {word},
                          .pattern = Pattern(fmt::format(".[^\\x{:02x}]*", first))};
      rules.push_back({.terms = {lacks_it},
                       .scope = {.axis = name.base},
                       .text = "the layout",
                       .is_implied = true});
    }
  }
}

// If each value occurs exactly k times, then the number of items is a multiple of k.
Rules consequences_of_tally(const Shape& shape, const Rule& rule) {
  const Term& condition = rule.terms[0];
  for (std::size_t side = 0; side < 2 && condition.is(Term::Kind::equal); ++side) {
    const Term& tally = condition.parts[side];
    const Term& times = condition.parts[1 - side];
    if (bounded_tally(condition, side) != &tally || !times.is(Term::Kind::literal) ||
        !times.literal.is<std::int64_t>() || times.literal.as<std::int64_t>() < 1) {
      continue;
    }
    const auto [group, members] = reach_of(shape, tally.loop);
    const Term& first = tally.parts[0];
    if (members <= 0 || shape.axes[members].parent != group || !first.is_place() ||
        shape.columns[first.column].selector >= 0) {
      continue;
    }
    const std::int64_t k = times.literal.as<std::int64_t>();
    const std::int64_t step = tally.parts.size() == 2 && k % 2 == 0 ? k / 2 : k;
    const Term rest =
        binary_term(Term::Kind::remainder, length_term(shape, members), integer_term(step));
    return {{.terms = {binary_term(Term::Kind::equal, rest, integer_term(0))}, .text = rule.text}};
  }
  return {};
}

}  // namespace

const Term* bounded_tally(const Term& condition, std::size_t side) {
  if (!condition.is_ordering() && !condition.is(Term::Kind::equal)) return nullptr;
  const Term* own = &condition.parts[side];
  if (own->is(Term::Kind::least_of) || own->is(Term::Kind::greatest_of)) own = own->parts.data();
  const bool is_bound_fixed = outer_indices(condition.parts[1 - side]).empty();
  return own->is(Term::Kind::frequency) && is_bound_fixed ? own : nullptr;
}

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
  add_rules_of_joints(shape, shape.layout, rules);
  return rules;
}

Rules consequences_of(const Shape& shape, const Rule& rule) {
  if (rule.kind == Rule::Kind::condition) return consequences_of_tally(shape, rule);
  const RuleFunction& function = function_of(rule.kind);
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
  if (rule.kind == Rule::Kind::permutation) {
    if (const auto count = count_of_rows(shape, rule.terms[0], {group, members}))
      number_up_to(*count);
  }
  if (!rule.vertices) return rules;

  const Term& vertices = *rule.vertices;
  number_up_to(vertices);
  add(Term::Kind::at_most, integer_term(function.is_tree || rule.source ? 1 : 0), vertices);
  if (rule.source) {
    add(Term::Kind::at_most, integer_term(rule.first), *rule.source);
    add(Term::Kind::at_most, *rule.source, plus(vertices, rule.first - 1));
  }
  if (!is_counted) return rules;
  const Term edges = length_term(shape, members);
  if (function.is_tree) {
    add(Term::Kind::equal, edges, plus(vertices, -1));
  } else if (function.is_connected) {
    add(Term::Kind::at_most, plus(vertices, -1), edges);
  }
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
