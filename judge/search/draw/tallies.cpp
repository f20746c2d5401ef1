// This part of Filler changes cells until each value occurs as often as the rules on frequencies
// and degrees allow.

#include <algorithm>
#include <map>
#include <numeric>

#include "base/interrupt.h"
#include "search/draw/filler.h"

namespace judge {
namespace {

// A cell that breaks another rule tries this many swaps before the draw is given up.
constexpr int tries_at_a_swap = 30;

using Counts = std::map<std::int64_t, std::int64_t>;  // by value

struct TalliedCell {
  int slot;
  std::size_t row;
};

// The values that a slot may take, with `count` different ones at least if there are that many.
Integers some_values(const Slot& slot, Span span, std::size_t count, Random& random) {
  if (!slot.choices.empty()) {
    Integers values = slot.choices;
    std::erase_if(values, [&](std::int64_t cell) { return !span.has(cell); });
    shuffle_items(values, random);
    return values;
  }
  const ValueGrid value_grid{
      .columns = static_cast<std::size_t>(std::min<Wide>(count, span.most - span.least + 1)),
      .values = {static_cast<std::int64_t>(span.least), static_cast<std::int64_t>(span.most)}};
  return styled_distinct_values(ValueStyle::random, value_grid, random);
}

// Brings each count within its bounds so that the counts add up to `cells`. The counts keep their
// old values where they can.
void share_out(Counts& counts, std::int64_t cells, std::int64_t least, std::int64_t most) {
  std::int64_t spare = cells - least * std::ssize(counts);
  for (auto& [value, count] : counts) {
    count = least + std::min(std::clamp(count, least, most) - least, spare);
    spare -= count - least;
  }
  for (auto& [value, count] : counts) {
    const std::int64_t added = std::min(most - count, spare);
    count += added;
    spare -= added;
  }
}

}  // namespace

void Filler::fit_tally(const Tally& tally) {
  const int slot = tally.slots[0];
  // The ends of an edge list need no change, because the graph was drawn within these bounds.
  const auto has_it = [&](const EdgeList& edge_list) {
    return std::ranges::count(edge_list.ends, slot, &Node::slot) > 0;
  };
  if (space_.slots[slot].is_real || space_.slots[slot].is_size ||
      tally.reach.group < shape_.test_axis || std::ranges::any_of(space_.edge_lists, has_it)) {
    return;
  }
  std::map<std::size_t, std::vector<TalliedCell>> groups;
  Span span;
  for (const int own : tally.slots) {
    span = span & space_.usual(own, narrower.bounds[own]);
    for (const std::size_t row : space_.rows_of(own, table)) {
      groups[group_row(space_.column_of(own).axis, row, tally.reach.group)].push_back({own, row});
    }
  }
  const Span times = narrower.times_of(tally);
  const auto held = [&](const TalliedCell& cell) -> std::int64_t& {
    return table[space_.slots[cell.slot].column][cell.row];
  };
  const auto fits = [&](const TalliedCell& cell) {
    const std::vector<ColumnUse>& uses = space_.uses[space_.slots[cell.slot].column];
    return !narrower.narrow_cell(cell.slot, cell.row, Span::of(held(cell)), uses).is_empty();
  };
  const auto is_binding = [&](int own) {
    return std::ranges::any_of(space_.uses[space_.slots[own].column],
                               [](const ColumnUse& use) { return !use.atom->is_in_bounds; });
  };
  const bool has_ties = std::ranges::any_of(tally.slots, is_binding);

  for (auto& group : groups) {
    std::vector<TalliedCell>& cells = group.second;
    Counts counts;
    for (const TalliedCell& cell : cells) ++counts[held(cell)];
    if (std::ranges::all_of(counts, [&](const auto& each) { return times.has(each.second); }))
      continue;
    const std::int64_t total = std::ssize(cells);
    if (times.is_empty() || times.least > total || span.is_empty()) throw DeadEnd{slot};
    const auto least = static_cast<std::int64_t>(times.least);
    const auto most = static_cast<std::int64_t>(std::min<Wide>(times.most, total));
    const auto fewest_kinds = static_cast<std::size_t>((total + most - 1) / most);
    const auto most_kinds = static_cast<std::size_t>(total / least);
    if (narrower.bounds[slot].most == boundless) span.most += total;
    for (const std::int64_t value : some_values(space_.slots[slot], span, fewest_kinds, random_)) {
      if (counts.size() < fewest_kinds) counts.emplace(value, 0);
    }
    if (counts.size() < fewest_kinds || fewest_kinds > most_kinds) throw DeadEnd{slot};
    Integers kinds;
    for (const auto& each : counts) kinds.push_back(each.first);
    shuffle_items(kinds, random_);
    for (std::size_t i = most_kinds; i < kinds.size(); ++i) counts.erase(kinds[i]);
    share_out(counts, total, least, most);

    // The cells keep their order by value, so that what was ascending still is.
    if (space_.slots[slot].order < 0) std::ranges::reverse(cells);
    if (space_.slots[slot].order == 0 && style_.values != ValueStyle::ascending)
      shuffle_items(cells, random_);
    std::ranges::stable_sort(cells, {}, [&](const TalliedCell& cell) { return held(cell); });
    auto next = cells.begin();
    for (const auto& [value, count] : counts) {
      for (std::int64_t i = 0; i < count; ++i) held(*next++) = value;
    }
    for (std::size_t i = 0; has_ties && i < cells.size(); ++i) {
      throw_if_interrupted();
      for (int tries = 0; !fits(cells[i]); ++tries) {
        if (tries == tries_at_a_swap) throw DeadEnd{slot};
        const TalliedCell& other = cells[random_.below(cells.size())];
        std::swap(held(cells[i]), held(other));
        if (!fits(cells[i]) || !fits(other)) std::swap(held(cells[i]), held(other));
      }
    }
  }
}

}  // namespace judge
