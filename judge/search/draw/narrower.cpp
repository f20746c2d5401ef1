// This file narrows single terms and cells. settle.cpp narrows the bounds of whole slots.

#include "search/draw/narrower.h"

#include <boost/container/small_vector.hpp>
#include <numeric>
#include <span>

#include "search/draw/nodes.h"

namespace judge {
namespace {

// A double stays this far from a strict bound, so that it can be written in few digits.
constexpr Wide real_margin = 1e-6L;
// No two neighbouring primes below 2^64 are further apart.
constexpr int widest_gap_of_primes = 1600;

bool is_real_node(const Node& node) {
  if (node.is(Term::Kind::decimals)) return false;
  return node.term->type.is(Scalar::real) || std::ranges::any_of(node.parts, is_real_node);
}

Wide modulo(Wide number, Wide divisor) {
  const Wide rest = std::fmod(number, divisor);
  return rest < 0 ? rest + divisor : rest;
}

Span magnitude(Span span) {
  return {span.has(0) ? 0 : std::min(std::abs(span.least), std::abs(span.most)),
          std::max(-span.least, span.most)};
}

Span power_of(Span base, Span exponent) {
  const auto raise = [](Wide number, Wide times) {
    if (times > 128 || times != std::floor(times)) return std::pow(number, times);
    Wide result = 1;
    for (int i = 0; i < static_cast<int>(times); ++i) result *= number;
    return result;
  };
  if (exponent.is_point() && exponent.least >= 0 && exponent.least == std::floor(exponent.least)) {
    if (std::fmod(exponent.least, 2) == 0) base = magnitude(base);
  } else if (base.least < 1) {
    return {};
  }
  if (exponent.least < 0) return {};
  return {raise(base.least, exponent.least), raise(base.most, exponent.most)};
}

Span gcd_of(Span left, Span right) {
  const Span a = magnitude(left);
  const Span b = magnitude(right);
  const Wide most = std::max(a.most, b.most);
  if (a.is_point() && b.is_point() && most < 0x1p64L) {
    return Span::of(
        std::gcd(static_cast<std::uint64_t>(a.most), static_cast<std::uint64_t>(b.most)));
  }
  return {a.least > 0 || b.least > 0 ? 1.0L : 0.0L,
          std::min(a.least > 0 ? a.most : most, b.least > 0 ? b.most : most)};
}

// Moves each end of `span` inwards to a number that is `rest` more than a multiple of `divisor`.
Span congruent(Span span, Wide rest, Wide divisor) {
  const auto gap = [&](Wide from) { return std::isinf(from) ? 0 : modulo(from, divisor); };
  return {span.least + gap(rest - span.least), span.most - gap(span.most - rest)};
}

// Moves each end of `span` inwards to a number that has a factor in common with `other`.
Span sharing_a_factor(Span span, Wide other) {
  constexpr std::int64_t largest_tried = 1 << 16;
  if (other < 1 || other > 0x1p62L || span.is_point()) return span;
  Span shared = Span::none();
  auto rest = static_cast<std::int64_t>(other);
  for (std::int64_t factor = 2; rest > 1;) {
    if (is_prime(rest)) factor = rest;
    while (rest % factor != 0) {
      if (++factor > largest_tried) return span;
    }
    while (rest % factor == 0) rest /= factor;
    shared = shared | congruent(span, 0, static_cast<Wide>(factor));
  }
  return shared;
}

Span combined(const Node& node, Span left, Span right) {
  switch (node.term->kind) {
    case Term::Kind::add: return left + right;
    case Term::Kind::subtract: return left - right;
    case Term::Kind::multiply: return left * right;
    case Term::Kind::power: return power_of(left, right);
    case Term::Kind::least:
      return {std::min(left.least, right.least), std::min(left.most, right.most)};
    case Term::Kind::greatest:
      return {std::max(left.least, right.least), std::max(left.most, right.most)};
    case Term::Kind::divide: {
      const Span exact = left / right;
      return is_real_node(node) ? exact : Span{std::floor(exact.least), std::floor(exact.most)};
    }
    case Term::Kind::gcd: return gcd_of(left, right);
    case Term::Kind::remainder:
      if (right.least <= 0) return {};
      if (left.is_point() && right.is_point()) return Span::of(modulo(left.least, right.least));
      return {0, right.most - (is_real_node(node) ? 0 : 1)};
    default: return {};  // nothing is known, which is always safe
  }
}

Span without(Span span, Span barred, Wide step) {
  if (!barred.is_point()) return span;
  if (span.least == barred.least) span.least += step;
  if (span.most == barred.least) span.most -= step;
  return span;
}

Span between_primes(Span span) {
  const auto is_composite = [](Wide number) {
    return number < 9.2e18L && !is_prime(static_cast<std::int64_t>(number));
  };
  span.least = std::max<Wide>(span.least, 2);
  for (int i = 0; i < widest_gap_of_primes && !span.is_empty() && is_composite(span.least); ++i)
    ++span.least;
  for (int i = 0; i < widest_gap_of_primes && !span.is_empty() && is_composite(span.most); ++i)
    --span.most;
  return span;
}

}  // namespace

Narrower::Narrower(const Space& space, const Table& table)
    : bounds(space.bounds),
      known(space.shape->columns.size()),
      is_final(space.slots.size()),
      words(known.size()),
      space_(space),
      shape_(*space.shape),
      table_(table),
      at_(shape_) {}

std::optional<std::size_t> Narrower::row_of(const Node& cell) {
  const Term& term = *cell.term;
  if (!focus_) return std::nullopt;
  if (term.start > shape_.test_axis &&
      !shape_.holds(term.start, space_.column_of(focus_->slot).axis))
    return std::nullopt;
  std::size_t row = at_.rows[term.start];
  for (std::size_t i = 0; i < term.path.size(); ++i) {
    const Span subscript = value(cell.parts[i]);
    if (!subscript.is_point() || !table_.has_rows_under(term.path[i], row)) return std::nullopt;
    const Table::Rows rows = table_.rows_under(term.path[i], row);
    if (subscript.least < 0 || subscript.least >= static_cast<Wide>(rows.size())) {
      is_absent_ = true;
      return std::nullopt;
    }
    row = rows.first + static_cast<std::size_t>(subscript.least);
  }
  const int selector = shape_.columns[term.column].selector;
  const bool is_decided = selector >= 0 && !known[selector].empty() && known[selector].back();
  if (is_decided && !table_.is_present(term.column, row)) is_absent_ = true;
  return row;
}

Span Narrower::value_of_cell(const Node& node) {
  const int column = node.term->column;
  const std::optional<std::size_t> row = row_of(node);
  if (row && focus_ && *row == focus_->row && column == space_.slots[focus_->slot].column)
    return focus_->span;
  if (row && *row < known[column].size() && known[column][*row]) {
    return Span::of(value_in(space_.slots[column], table_[column][*row]));
  }
  is_absent_ |= bounds[node.slot].is_empty();
  return bounds[node.slot];
}

Span Narrower::value(const Node& node) {
  const Term& term = *node.term;
  switch (term.family()) {
    case TermFamily::leaf:
      if (term.is(Term::Kind::literal)) return Span::of(node.constant);
      if (term.is(Term::Kind::cell)) return value_of_cell(node);
      if (term.is(Term::Kind::sequence)) {
        row_of(node);  // This notes whether it is absent.
        return {};
      }
      if (focus_ && (bound_indices_ >> term.index & 1) != 0)
        return Span::of(at_.indices[term.index]);
      return {0, node.slot < 0 ? boundless : std::max<Wide>(bounds[node.slot].most - 1, 0)};
    case TermFamily::arithmetic: {
      const Span left = value(node.parts[0]);
      return term.is(Term::Kind::absolute) ? magnitude(left)
                                           : combined(node, left, value(node.parts[1]));
    }
    case TermFamily::total: return bounds[node.slot];
    case TermFamily::spelling:
    case TermFamily::tally: return {0, boundless};
    case TermFamily::comparison:
    case TermFamily::condition:
      for (const Node& part : node.parts) value(part);
      return {0, 1};
    case TermFamily::unbound: break;
  }
  return {};
}

bool Narrower::pull_leaf(const Node& node, Span target) {
  if (node.is(Term::Kind::cell) && focus_) {
    if (node.term->column == space_.slots[focus_->slot].column && row_of(node) == focus_->row) {
      focus_->span = trimmed(focus_->slot, target);
      return !focus_->span.is_empty();
    }
  } else if (!focus_ && node.covers && std::ranges::all_of(node.needs, [&](const auto& need) {
               return bounds[need.first].least >= need.second;
             })) {
    bounds[node.slot] = trimmed(node.slot, target);
    return !bounds[node.slot].is_empty();
  }
  return !target.is_empty();
}

bool Narrower::pull(const Node& node, Span target) {
  target = target & value(node);
  if (node.term->family() != TermFamily::arithmetic && !node.term->is_condition())
    return pull_leaf(node, target);
  if (!is_real_node(node)) target = target.whole();
  if (!target.is_empty()) return node.term->is_condition() || pull_operands(node, target);
  for (const Node& part : node.parts) pull(part, target);
  return false;
}

bool Narrower::pull_operands(const Node& node, Span target) {
  const Node& first = node.parts[0];
  const Span left = value(first);
  if (node.is(Term::Kind::absolute)) return pull(first, (left & target) | (left & -target));
  const Node& second = node.parts[1];
  const Span right = value(second);
  const auto both = [&](Span for_first, Span for_second) {
    const bool first_holds = pull(first, for_first);
    return pull(second, for_second) && first_holds;
  };
  const auto factor = [&](Span other) {
    if (!target.has(0) && other.least == 0 && !is_real_node(node)) other.least = 1;
    return other.is_empty() ? other : target / other;
  };
  switch (node.term->kind) {
    case Term::Kind::add: return both(target - right, target - left);
    case Term::Kind::subtract: return both(target + right, left - target);
    case Term::Kind::multiply: return both(factor(right), factor(left));
    case Term::Kind::least:
      return both({target.least, right.least > target.most ? target.most : boundless},
                  {target.least, left.least > target.most ? target.most : boundless});
    case Term::Kind::greatest:
      return both({right.most < target.least ? target.least : -boundless, target.most},
                  {left.most < target.least ? target.least : -boundless, target.most});
    case Term::Kind::divide:
      if (right.least <= 0) return true;
      if (is_real_node(node)) return pull(first, target * right);
      return pull(first, Span{target.least, target.most + 1} * right + Span{0, -1});
    case Term::Kind::remainder: {
      if (!target.is_point() || !right.is_point() || right.least <= 0 || is_real_node(node))
        return true;
      return pull(first, congruent(left, target.least, right.least));
    }
    case Term::Kind::gcd: {
      if (target.least < 2) return true;
      const auto operand = [&](Span own, Span other) {
        if (own.least > 0) own.least = std::max(own.least, target.least);
        if (target.is_point()) return congruent(own, 0, target.least);
        return other.is_point() ? sharing_a_factor(own, std::abs(other.least)) : own;
      };
      return both(operand(left, right), operand(right, left));
    }
    default: return true;
  }
}

bool Narrower::meet_any(const Node& condition) {
  const bool is_member = condition.is(Term::Kind::member);
  if (is_member) {
    Span allowed = Span::none();
    const Span own = value(condition.parts[0]);
    for (std::size_t i = 1; i < condition.parts.size(); ++i)
      allowed = allowed | (own & value(condition.parts[i]));
    return pull(condition.parts[0], allowed);
  }
  // Only the focus changes if there is one, and otherwise only the bounds do.
  const std::span<Span> changing = focus_ ? std::span(&focus_->span, 1) : std::span(bounds);
  boost::container::small_vector<std::pair<Span, Span>, 1> before_and_joined;
  for (const Span span : changing) before_and_joined.emplace_back(span, Span::none());
  bool can_hold = false;
  for (const Node& alternative : condition.parts) {
    const bool holds = meet(alternative);
    can_hold |= holds;
    for (std::size_t i = 0; i < changing.size(); ++i) {
      auto& [before, joined] = before_and_joined[i];
      if (holds) joined = joined | changing[i];
      changing[i] = before;
    }
  }
  if (!can_hold) return pull(condition, Span::none());
  for (std::size_t i = 0; i < changing.size(); ++i) changing[i] = before_and_joined[i].second;
  return true;
}

// Returns null unless the node is a string that is known.
const std::string* Narrower::word_of(const Node& node) {
  if (node.is(Term::Kind::literal)) return std::get_if<std::string>(&node.term->literal.data);
  const std::vector<std::string>& own = words[node.term->column];
  const std::size_t row = row_of(node).value_or(own.size());
  return row < own.size() ? &own[row] : nullptr;
}

// A condition on whole strings narrows nothing, but it can be decided once they are known.
bool Narrower::meet_words(const Node& condition) {
  const std::string* word = word_of(condition.parts[0]);
  if (condition.term->pattern) return word == nullptr || condition.term->pattern->matches(*word);
  return std::any_of(condition.parts.begin() + 1, condition.parts.end(), [&](const Node& part) {
    const std::string* other = word_of(part);
    if (word == nullptr || other == nullptr) return true;
    switch (condition.term->kind) {
      case Term::Kind::less: return *word < *other;
      case Term::Kind::at_most: return *word <= *other;
      case Term::Kind::unequal: return *word != *other;
      default: return *word == *other;
    }
  });
}

// Narrows a single character to those that match.
bool Narrower::meet_pattern(const Node& condition) {
  const auto fails = [&](Wide code) {
    const auto character = static_cast<char>(static_cast<int>(code));
    return !condition.term->pattern->matches({&character, 1});
  };
  Span span = value(condition.parts[0]) & Span{0, 255};
  while (!span.is_empty() && fails(span.least)) ++span.least;
  while (span.most > span.least && fails(span.most)) --span.most;
  return pull(condition.parts[0], span);
}

// How far apart two sides must be to differ, even once a double is rounded to its decimals.
Wide Narrower::least_step(const Node& condition) const {
  if (!is_real_node(condition)) return 1;
  Wide step = real_margin;
  visit_nodes(condition, [&](const Node& node) {
    if (node.is(Term::Kind::cell)) step = std::max(step, 0.6L / space_.units_in_one(node.slot));
  });
  return step;
}

bool Narrower::meet(const Node& condition) {
  const std::vector<Node>& parts = condition.parts;
  if (condition.is(Term::Kind::all))
    return std::ranges::all_of(parts, [&](const Node& part) { return meet(part); });
  if (parts[0].term->is_whole_value()) return meet_words(condition);
  if (condition.is(Term::Kind::matches)) return meet_pattern(condition);
  if (condition.is(Term::Kind::any) || condition.is(Term::Kind::member)) return meet_any(condition);
  const Span left = value(parts[0]);
  if (condition.is(Term::Kind::prime)) return pull(parts[0], between_primes(left));
  const Span right = value(parts[1]);
  const Wide step = least_step(condition);
  const Wide gap = condition.is(Term::Kind::less) ? step : 0;
  std::array<Span, 2> targets{Span{-boundless, right.most - gap},
                              Span{left.least + gap, boundless}};
  if (condition.is(Term::Kind::equal)) targets = {right, left};
  if (condition.is(Term::Kind::unequal))
    targets = {without(left, right, step), without(right, left, step)};
  const bool left_holds = pull(parts[0], targets[0]);
  return pull(parts[1], targets[1]) && left_holds;
}

bool Narrower::apply(const Node& node, Span target) {
  is_absent_ = false;
  value(node);
  if (is_absent_) return true;
  return node.term->is_condition() && target == Span::of(1) ? meet(node) : pull(node, target);
}

// Sets the free subscript in a term such as `n - 1 - i` so that the term equals `position`. That is
// right only if the term is linear, so the caller checks the result.
void Narrower::solve_subscript(const Node& subscript, Wide position) {
  int index = -1;
  visit_nodes(subscript, [&](const Node& node) {
    if (node.is(Term::Kind::index) && (bound_indices_ >> node.term->index & 1) == 0)
      index = node.term->index;
  });
  if (index < 0) return;
  bound_indices_ |= std::uint64_t{1} << index;
  const auto value_at = [&](std::int64_t tried) {
    at_.indices[index] = tried;
    return value(subscript).least;
  };
  Wide solved = position;
  if (!subscript.is(Term::Kind::index)) {
    const Wide first = value_at(0);
    solved = (position - first) / (value_at(1) - first);
  }
  if (solved >= 0 && solved < 0x1p62L) {
    at_.indices[index] = static_cast<std::int64_t>(solved);
  } else {
    bound_indices_ &= ~(std::uint64_t{1} << index);
  }
}

// Sets the free subscripts so that `cell` refers to the cell in focus. Returns false if it cannot.
bool Narrower::bind_indices(const Node& cell) {
  const Term& term = *cell.term;
  bound_indices_ = 0;
  for (std::size_t i = 0; i < term.path.size(); ++i) {
    const int axis = term.path[i];
    const std::size_t first = table_.rows_under(axis, at_.rows[shape_.axes[axis].parent]).first;
    solve_subscript(cell.parts[i], static_cast<Wide>(at_.rows[axis] - first));
  }
  return focus_ && row_of(cell) == focus_->row;
}

Span Narrower::narrow_cell(int slot, std::size_t row, Span span,
                           const std::vector<ColumnUse>& uses) {
  Focus& focus = focus_.emplace(Focus{slot, row, trimmed(slot, span)});
  at_.seek(table_, space_.column_of(slot).axis, row);
  for (const auto& [atom, cell] : uses) {
    if (focus.span.is_empty()) break;
    if (bind_indices(*cell) && !apply(atom->condition, Span::of(1))) return Span::none();
  }
  for (const Demand& demand : demands) {
    const Node* mention = nullptr;
    visit_nodes(*demand.node, [&](const Node& node) {
      if (node.is(Term::Kind::cell) && node.term->column == space_.slots[slot].column)
        mention = &node;
    });
    if (mention == nullptr || focus.span.is_empty() || !bind_indices(*mention)) continue;
    if (!apply(*demand.node, demand.span)) return Span::none();
  }
  return focus.span;
}

Span Narrower::value_beside(const Node& node) {
  is_absent_ = false;
  const Span found = value(node);
  return is_absent_ ? Span::none() : found;
}

Span Narrower::bounds_of(const Node& node) {
  focus_.reset();
  return value_beside(node);
}

}  // namespace judge
