#include "search/draw/nodes.h"

#include "search/draw/derived_rules.h"

namespace judge {
namespace {

// Only this many leading positions of a record can have slots of their own.
constexpr std::int64_t most_positions = 16;

void add_cells(const Term& term, std::vector<const Term*>& cells) {
  if (term.is(Term::Kind::cell)) cells.push_back(&term);
  if (term.is_total() || term.is_tally()) return;
  for (const Term& part : term.parts) add_cells(part, cells);
}

}  // namespace

std::optional<Subscript> subscript_of(const Term& term) {
  if (term.is(Term::Kind::index)) return Subscript{term.index};
  if (term.is(Term::Kind::literal)) return Subscript{-1, cell_of(term.literal)};
  if (!term.is(Term::Kind::add) && !term.is(Term::Kind::subtract)) return std::nullopt;
  if (!term.parts[0].is(Term::Kind::index) || !term.parts[1].is(Term::Kind::literal))
    return std::nullopt;
  const std::int64_t offset = cell_of(term.parts[1].literal);
  if (offset < -most_positions || offset > most_positions) return std::nullopt;
  return Subscript{term.parts[0].index, term.is(Term::Kind::add) ? offset : -offset};
}

int NodeMaker::slot_of(const Term& place) {
  const Column& column = shape_.columns[place.column];
  const Axis& axis = shape_.axes[column.axis];
  if (place.path.empty() || column.measures >= 0 || axis.kind != Axis::Kind::array ||
      axis.parent <= shape_.test_axis || !place.parts.back().is(Term::Kind::literal)) {
    return place.column;
  }
  const std::int64_t position = cell_of(place.parts.back().literal);
  if (position < 0 || position >= most_positions) return place.column;
  std::vector<Slot>& slots = space_.slots;
  for (int slot = 0; slot < std::ssize(slots); ++slot) {
    if (slots[slot].column == place.column && slots[slot].position == position) return slot;
  }
  slots.push_back({place.column, static_cast<int>(position), column.scalar == Scalar::real});
  return static_cast<int>(slots.size()) - 1;
}

int NodeMaker::slot_of_total(const Term& term) {
  if (const auto known = totals_.find(key_of(term, false)); known != totals_.end())
    return known->second;
  Total total{.term = &term, .reach = reach_of(shape_, term.loop)};
  total.inner = make(term.parts[0], term.loop, total.slots);
  total.slot = static_cast<int>(space_.slots.size());
  space_.slots.push_back({.is_real = term.type.is(Scalar::real)});
  return totals_[key_of(term, false)] = space_.totals.emplace_back(std::move(total)).slot;
}

Node NodeMaker::node_of(const Term& term, const Loop& loop, std::vector<int>& slots) {
  Node node{&term};
  if (term.is(Term::Kind::literal) && !term.literal.is<Values>() &&
      !term.literal.is<std::string>()) {
    node.constant = term.literal.is<double>() ? term.literal.as<double>()
                                              : static_cast<Wide>(cell_of(term.literal));
  }
  for (std::size_t i = 0; term.is(Term::Kind::index) && i < loop.indices.size(); ++i) {
    if (loop.indices[i] == term.index) node.slot = loop.limits[i].column;
  }
  if (term.is_place() || term.is_total()) {
    node.slot = term.is_total() ? slot_of_total(term) : slot_of(term);
    if (std::ranges::count(slots, node.slot) == 0) slots.push_back(node.slot);
  }
  if (term.is_total() || term.is_tally()) return node;
  for (const Term& part : term.parts) node.parts.push_back(node_of(part, loop, slots));
  return node;
}

// Sets `covers` and `needs` in each node. A rule does not apply where one of its items does not
// exist, so it bounds a whole slot only if each other item that it names is sure to be there.
void NodeMaker::find_cover(Node& node, const std::vector<const Term*>& cells) const {
  for (Node& part : node.parts) find_cover(part, cells);
  const Term& own = *node.term;
  if (!own.is(Term::Kind::cell) && !own.is_total()) return;
  const Column column = own.is_total() ? Column{.axis = own.start} : shape_.columns[own.column];
  std::vector<int> indices;
  for (std::size_t i = 0; i < own.path.size(); ++i) {
    if (i + 1 == own.path.size() && space_.slots[node.slot].position >= 0) break;
    if (!own.parts[i].is(Term::Kind::index) || std::ranges::count(indices, own.parts[i].index) > 0)
      return;
    indices.push_back(own.parts[i].index);
  }
  for (const Term* other : cells) {
    if (other == &own) continue;
    const Column& others = shape_.columns[other->column];
    if (others.selector >= 0 &&
        (others.selector != column.selector || (column.lines & ~others.lines) != 0))
      return;
    for (int axis = other->start; !shape_.holds(axis, column.axis);
         axis = shape_.axes[axis].parent) {
      node.needs.emplace_back(shape_.axes[axis].length, 1);
    }
    for (std::size_t i = 0; i < other->path.size(); ++i) {
      const std::optional<Subscript> subscript = subscript_of(other->parts[i]);
      if (!subscript || (subscript->index >= 0 && subscript->offset != 0)) return;
      if (std::ranges::count(indices, subscript->index) > 0) continue;
      node.needs.emplace_back(shape_.axes[other->path[i]].length,
                              static_cast<Wide>(subscript->offset) + 1);
    }
  }
  node.covers = true;
}

Node NodeMaker::make(const Term& term, const Loop& loop, std::vector<int>& slots) {
  Node node = node_of(term, loop, slots);
  std::vector<const Term*> cells;
  add_cells(term, cells);
  find_cover(node, cells);
  return node;
}

}  // namespace judge
