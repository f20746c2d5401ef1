// This file narrows the bounds of whole slots, and finds an allowed value within them.

#include "search/draw/narrower.h"

namespace judge {
namespace {

// Settling repeats until no bound changes, but for this many passes at most. A contradiction such
// as `x < y < x` would otherwise take a pass for each value.
constexpr int most_settling_passes = 24;
// nearest_allowed() tries this many values on each side of the preferred one before it bisects.
constexpr int most_steps_aside = 6;
// As a last resort, it splits the span this many times in search of a part that holds a value.
constexpr int most_splits = 128;
constexpr Wide longest_text = 1e9;

Span trimmed_to_pattern(const Automaton& automaton, Span span) {
  span = span & Span{0, boundless};
  if (span.is_empty() || span.least > longest_text) return span;
  const Interval<std::size_t> lengths{static_cast<std::size_t>(span.least),
                                      static_cast<std::size_t>(std::min(span.most, longest_text))};
  const std::optional<std::size_t> least = automaton.length_near(lengths.least, lengths);
  if (!least) return Span::none();
  if (span.most > longest_text && !automaton.longest())
    return {static_cast<Wide>(*least), span.most};
  return {static_cast<Wide>(*least),
          static_cast<Wide>(automaton.length_near(lengths.most, lengths).value_or(0))};
}

}  // namespace

Span Narrower::trimmed(int slot, Span span) const {
  const Slot& about = space_.slots[slot];
  if (!about.is_real) span = span.whole();
  if (about.automaton) return trimmed_to_pattern(*about.automaton, span);
  if (about.choices.empty()) return span;
  const auto value = [&](std::int64_t cell) { return value_in(about, cell); };
  const auto first = std::ranges::lower_bound(about.choices, span.least, {}, value);
  const auto end = std::ranges::upper_bound(about.choices, span.most, {}, value);
  return first < end ? Span{value(*first), value(*(end - 1))} : Span::none();
}

Span Narrower::count_of(RowScope reach) const {
  if (reach.members < 0) return {0, boundless};
  Span count = Span::of(1);
  for (int axis = reach.members; axis != reach.group; axis = shape_.axes[axis].parent) {
    count = count * bounds[shape_.axes[axis].length];
  }
  return count;
}

void Narrower::limit_count(RowScope reach, Span count) {
  if (reach.members < 0 || reach.members == reach.group) return;
  const bool is_one_step = shape_.axes[reach.members].parent == reach.group;
  const Wide least = count_of(reach).least;
  for (int axis = reach.members; axis != reach.group; axis = shape_.axes[axis].parent) {
    const int length = shape_.axes[axis].length;
    if (shape_.columns[length].selector >= 0 || (!is_one_step && least < 1)) continue;
    const Span allowed = is_one_step ? count : Span{0, count.most / (least / bounds[length].least)};
    bounds[length] = trimmed(length, bounds[length] & allowed);
  }
}

// The counts of different constants in one slot share its cells. If every value that the slot can
// hold is counted, they add up to the number of cells.
Span Narrower::left_by_other_counts(const Total& total, Span count) const {
  const auto counted_slot = [](const Total& each) {
    const bool counts_a_constant = each.inner.term->is_condition() && cell_in(each) != nullptr &&
                                   each.inner.parts[1].is(Term::Kind::literal);
    return counts_a_constant && cell_in(each)->covers ? cell_in(each)->slot : -1;
  };
  const int slot = counted_slot(total);
  if (slot < 0 || space_.column_of(slot).selector >= 0) return {};
  std::vector<Wide> constants{total.inner.parts[1].constant};
  for (const Total& other : space_.totals) {
    if (counted_slot(other) != slot || other.reach.group != total.reach.group ||
        other.reach.members != total.reach.members ||
        std::ranges::count(constants, other.inner.parts[1].constant) > 0)
      continue;
    constants.push_back(other.inner.parts[1].constant);
    count = count - bounds[other.slot];
  }
  const auto is_possible = [&](Wide constant) {
    return !trimmed(slot, bounds[slot] & Span::of(constant)).is_empty();
  };
  const bool are_all_counted =
      std::ranges::count_if(constants, is_possible) == space_.capacity(slot, bounds[slot]);
  return {are_all_counted ? count.least : 0, count.most};
}

void Narrower::settle_total(const Total& total) {
  Span each = bounds_of(total.inner);
  Span& all = bounds[total.slot];
  const Span count = count_of(total.reach);
  const bool may_skip =
      each.is_empty() || std::ranges::any_of(total.slots, [&](int slot) {
        return space_.slots[slot].column >= 0 && space_.column_of(slot).selector >= 0;
      });
  if (!total.term->is(Term::Kind::sum)) {
    if (may_skip || count.least < 1) return;
    all = all & each;
    const bool is_least = total.term->is(Term::Kind::least_of);
    apply(total.inner, is_least ? Span{all.least, boundless} : Span{-boundless, all.most});
    return;
  }
  if (may_skip) each = each | Span::of(0);
  all = trimmed(total.slot, all & (each * count) & left_by_other_counts(total, count));
  if (all.is_empty()) return;
  const Span others =
      each * Span{std::max<Wide>(count.least - 1, 0), std::max<Wide>(count.most - 1, 0)};
  if (!total.inner.term->is_condition()) apply(total.inner, all - others);
  limit_count(total.reach, {all.least > 0 && each.most > 0 ? all.least / each.most : 0,
                            each.least > 0 ? all.most / each.least : boundless});
}

Wide Narrower::gap_of(const Spacing& spacing) {
  Wide gap = space_.slots[spacing.slot].is_real ? 0 : spacing.strict_links;
  for (const auto& [term, sign] : spacing.gap) {
    const Span span = bounds_of(term);
    if (span.is_empty()) return -boundless;
    gap += sign > 0 ? span.least : -span.most;
  }
  return gap;
}

void Narrower::settle_spacing(const Spacing& spacing) {
  const Wide gap = gap_of(spacing);
  const Span span = bounds[spacing.slot];
  if (gap <= 0 || span.is_empty() || space_.column_of(spacing.slot).selector >= 0) return;
  limit_count(spacing.reach, {0, std::min(space_.capacity(spacing.slot, span),
                                          (span.most - span.least) / gap + 1)});
}

void Narrower::settle_collection(const Collection& collection) {
  if (collection.rule->kind == Rule::Kind::sorted || collection.slots.empty()) return;
  Wide capacity = 1;
  for (const int slot : collection.slots) {
    const Column& column = space_.column_of(slot);
    if (column.selector >= 0) return;
    const bool is_of_wholes =
        collection.rule->terms[0].is(Term::Kind::sequence) && column.measures >= 0;
    if (!is_of_wholes) {
      capacity *= space_.capacity(slot, bounds[slot]);
      continue;
    }
    if (shape_.columns[slot + 1].measures >= 0 || bounds[slot].most > 64) return;
    const Wide items = space_.capacity(slot + 1, bounds[slot + 1]);
    Wide wholes = 0;
    for (int length = 0; length <= bounds[slot].most; ++length) {
      if (length >= bounds[slot].least) wholes += std::pow(items, length);
    }
    capacity *= wholes;
  }
  if (collection.bars_equal_pairs || collection.bars_reversed_pairs) {
    const Span both = bounds[collection.slots[0]] | bounds[collection.slots[1]];
    const Wide values = both.most - both.least + 1;
    const Wide unequal = values * (values - 1) / (collection.bars_reversed_pairs ? 2 : 1);
    if (!both.is_empty())
      capacity = std::min(capacity, unequal + (collection.bars_equal_pairs ? 0 : values));
  }
  limit_count(collection.reach, {0, capacity});
}

Span Narrower::times_of(const Tally& tally) {
  Span times{1, boundless};
  for (const auto& [term, offset] : tally.at_least) {
    if (const Span bound = bounds_of(term); !bound.is_empty())
      times.least = std::max(times.least, bound.least + offset);
  }
  for (const auto& [term, offset] : tally.at_most) {
    if (const Span bound = bounds_of(term); !bound.is_empty())
      times.most = std::min(times.most, bound.most + offset);
  }
  return times.whole();
}

void Narrower::settle_tally(const Tally& tally) {
  Span values = Span::none();
  for (const int slot : tally.slots) {
    if (slot < 0 || space_.column_of(slot).selector >= 0) return;
    values = values | bounds[slot];
  }
  const Span times = times_of(tally);
  const Wide capacity = space_.capacity(tally.slots[0], values);
  const auto width = static_cast<Wide>(tally.slots.size());
  const Wide most = times.is_empty() || capacity == 0 ? 0 : capacity * times.most / width;
  const Wide least = count_of(tally.reach).least > 0 ? times.least / width : 0;
  limit_count(tally.reach, {least, most});
}

// A slot with no value left must have no cells, so this limits the length of the array that holds
// it. Returns false if the slot must have a cell, since nothing then meets the rules.
bool Narrower::settle_slot(int slot) {
  const Slot& about = space_.slots[slot];
  if (about.position >= 0) bounds[slot] = bounds[slot] & bounds[about.column];
  if (!bounds[slot].is_empty()) return true;
  bounds[slot] = Span::none();
  if (about.column < 0) {
    return std::ranges::find(space_.totals, slot, &Total::slot)->reach.group > shape_.test_axis;
  }
  const Column& column = shape_.columns[about.column];
  if (column.selector >= 0 && shape_.columns[column.selector].axis == column.axis) return true;
  if (space_.is_lone(slot)) return false;
  const int length = shape_.axes[column.axis].length;
  bounds[length] = bounds[length] & Span{0, static_cast<Wide>(std::max(about.position, 0))};
  return settle_slot(length);
}

bool Narrower::settle(Stage stage) {
  focus_.reset();
  for (int slot = 0; stage == Stage::first && slot < std::ssize(bounds); ++slot) {
    bounds[slot] = trimmed(slot, bounds[slot]);
  }
  std::vector<Span> before;
  for (int pass = 0; pass < most_settling_passes && bounds != before; ++pass) {
    before = bounds;
    for (const Atom& atom : space_.atoms) {
      if ((atom.is_settled && stage != Stage::first) ||
          (atom.is_over_tests && stage == Stage::one_test))
        continue;
      if (!apply(atom.condition, Span::of(1)) && atom.slots.empty() &&
          atom.rule->scope.indices.empty())
        return false;
    }
    for (const Demand& demand : demands) apply(*demand.node, demand.span);
    const auto is_elsewhere = [&](RowScope reach) {
      return stage == Stage::one_test && reach.group < shape_.test_axis;
    };
    for (const Total& total : space_.totals) {
      if (!is_final[total.slot] && !is_elsewhere(total.reach)) settle_total(total);
    }
    for (const Collection& collection : space_.collections) {
      if (!is_elsewhere(collection.reach)) settle_collection(collection);
    }
    for (const Spacing& spacing : space_.spacings) settle_spacing(spacing);
    for (const Tally& tally : space_.tallies) {
      if (!is_elsewhere(tally.reach)) settle_tally(tally);
    }
    for (int slot = 0; slot < std::ssize(bounds); ++slot) {
      if (!settle_slot(slot)) return false;
    }
  }
  return true;
}

Wide Narrower::least_bytes() const {
  Wide bytes = 0;
  for (int column = 0; column < std::ssize(shape_.columns); ++column) {
    const int axis = std::max(shape_.columns[column].axis, shape_.test_axis);
    const Span rows = count_of({shape_.test_axis, axis});
    if (!rows.is_empty()) bytes += rows.least * space_.widths[column];
  }
  return bytes;
}

std::optional<Wide> nearest_allowed(Wide preferred, Span span, bool is_real,
                                    const std::function<Span(Span)>& narrow) {
  const auto allows = [&](Wide value) { return !narrow(Span::of(value)).is_empty(); };
  if (span.is_empty()) return std::nullopt;
  preferred = span.nearest(preferred);
  if (allows(preferred)) return preferred;
  for (const bool goes_down : {true, false}) {
    Span rest = goes_down ? Span{span.least, preferred} : Span{preferred, span.most};
    for (int i = 0; i < most_steps_aside && !(rest = narrow(rest)).is_empty(); ++i) {
      Wide& near = goes_down ? rest.most : rest.least;
      if (near != preferred && allows(near)) return near;
      near += goes_down ? -1 : 1;
    }
  }
  const auto middle = [&](Wide a, Wide b) {
    return is_real ? a / 2 + b / 2 : std::floor(a / 2 + b / 2);
  };
  for (Wide good : {span.least, span.most, span.nearest(0), middle(span.least, span.most)}) {
    if (!allows(good)) continue;
    for (int i = 0; i < 64 && std::abs(good - preferred) > 1; ++i) {
      const Wide between = middle(good, preferred);
      (allows(between) ? good : preferred) = between;
    }
    return good;
  }
  std::vector<Span> parts{span};
  for (int i = 0; i < most_splits && !is_real && !parts.empty(); ++i) {
    const Span part = narrow(parts.back());
    parts.pop_back();
    if (part.is_empty() || !std::isfinite(part.most - part.least)) continue;
    const Wide half = middle(part.least, part.most);
    if (allows(half)) return half;
    if (half < part.most) parts.push_back({half + 1, part.most});
    if (half > part.least) parts.push_back({part.least, half - 1});
  }
  return std::nullopt;
}

Span share_of_sum(Span sum, Span each, Wide done, Wide left, Wide part) {
  Span share = sum - Span::of(done) - each * Span::of(left - 1);
  if (std::isfinite(share.most) && std::isfinite(each.least) && left > 1) {
    const Wide fair = each.least + std::ceil((share.most - each.least) * part);
    share.most = std::min(share.most, std::max(fair, share.least));
  }
  return share;
}

}  // namespace judge
