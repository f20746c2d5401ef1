// This part of Filler changes the cells of a filled slot until a count, a sum, a least or a
// greatest value comes out within its bounds.

#include <algorithm>

#include "base/interrupt.h"
#include "search/draw/filler.h"

namespace judge {

// Moves a filled cell as near to `preferred` as the rules allow, or not at all if it must go the
// whole way and cannot. Returns how far it moved.
Wide Filler::move_cell(int slot, std::size_t row, Wide preferred, bool is_exact) {
  throw_if_interrupted();
  const Slot& about = space_.slots[slot];
  const auto narrow = [&](Span tried) {
    return narrower.narrow_cell(slot, row, tried & narrower.bounds[slot],
                                space_.uses[about.column]);
  };
  const Wide old = value_in(about, table[about.column][row]);
  const Span way = is_exact ? Span::of(preferred) : Span::of(old) | Span::of(preferred);
  const Wide value =
      is_exact && space_.uses[about.column].empty()
          ? preferred
          : nearest_allowed(preferred, narrow(way), about.is_real, narrow).value_or(old);
  put(slot, row, value);
  return value - old;
}

void Filler::fit_total(const Total& total, const Rows& rows) {
  const int slot = cell_in(total)->slot;
  const int axis = space_.column_of(slot).axis;
  const int group = std::max(total.reach.group, shape_.test_axis);
  for (auto first = rows.begin(); first != rows.end();) {
    const auto end = std::lower_bound(
        first, rows.end(), table.rows_within(axis, group, group_row(axis, *first, group)).end);
    const Rows own(first, end);
    first = end;
    total.inner.term->is_condition() ? fit_count(total, own) : fit_sum_or_extreme(total, own);
  }
}

void Filler::fit_sum_or_extreme(const Total& total, Rows rows) {
  const int slot = total.inner.slot;
  const Slot& about = space_.slots[slot];
  Wide sum = 0;
  Span extremes = Span::none();
  for (const std::size_t row : rows) {
    const Wide value = value_in(about, table[about.column][row]);
    sum += value;
    extremes = extremes | Span::of(value);
  }
  const bool is_sum = total.term->is(Term::Kind::sum);
  const bool is_least = total.term->is(Term::Kind::least_of);
  const Wide found = is_sum ? sum : is_least ? extremes.least : extremes.most;
  const Wide wanted = narrower.bounds[total.slot].nearest(found);
  // A sum of doubles was met as its cells were filled, and differs here only by rounding error.
  if (wanted == found || (is_sum && about.is_real)) return;
  shuffle_items(rows, random_);
  if (about.order != 0) std::ranges::sort(rows);
  if (about.order != 0 && (about.order > 0) == (wanted > found)) std::ranges::reverse(rows);
  for (const std::size_t row : rows) {
    const Wide old = value_in(about, table[about.column][row]);
    if (is_sum) sum += move_cell(slot, row, old + wanted - sum, false);
    if (is_sum ? sum == wanted : move_cell(slot, row, wanted, true) != 0) return;
  }
}

void Filler::fit_count(const Total& total, Rows rows) {
  const int slot = total.inner.parts[0].slot;
  const Slot& about = space_.slots[slot];
  const Span sought = narrower.bounds_of(total.inner.parts[1]);
  if (!sought.is_point()) return;
  const std::int64_t counted = cell_holding(about, sought.least);
  const Table::Cells& cells = table[about.column];
  auto count = static_cast<Wide>(
      std::ranges::count(rows, counted, [&](std::size_t row) { return cells[row]; }));
  const Wide wanted = narrower.bounds[total.slot].nearest(count);
  if (count == wanted) return;

  // A change to the values in `met` would undo an earlier count, and one to those in `all` would
  // only disturb a later count.
  Integers met;
  Integers all;
  for (const Total& each : space_.totals) {
    const Node* cell = cell_in(each);
    if (cell == nullptr || cell->slot != slot || !each.inner.term->is_condition()) continue;
    const Span value = narrower.bounds_of(each.inner.parts[1]);
    if (value.is_point()) all.push_back(cell_holding(about, value.least));
    if (value.is_point() && &each < &total) met.push_back(all.back());
  }
  const Span span = space_.usual(slot, narrower.bounds[slot]);
  Integers others = about.choices;
  if (others.empty()) others = {cell_holding(about, span.least), cell_holding(about, span.most)};
  std::erase(others, counted);
  for (const Integers* spared : {&met, &all}) {
    const auto is_spared = [&](std::int64_t cell) { return std::ranges::count(*spared, cell) > 0; };
    if (!std::ranges::all_of(others, is_spared)) std::erase_if(others, is_spared);
  }

  shuffle_items(rows, random_);
  // Half of the time, alternate counts are met from opposite ends of the rows. That puts a maze's
  // start and goal far apart.
  if (random_.one_in(2))
    std::ranges::sort(rows, {}, [&](std::size_t row) { return total.slot % 2 == 0 ? row : ~row; });
  if (count > wanted) std::ranges::reverse(rows);
  for (const bool takes_met : {false, true}) {
    for (std::size_t i = 0; i < rows.size() && count != wanted; ++i) {
      const std::int64_t cell = cells[rows[i]];
      if (count > wanted && cell == counted && !others.empty()) {
        const Wide other = value_in(about, others[random_.below(others.size())]);
        if (move_cell(slot, rows[i], other, true) != 0) --count;
      } else if (count < wanted && cell != counted &&
                 (takes_met || std::ranges::count(met, cell) == 0)) {
        if (move_cell(slot, rows[i], sought.least, true) != 0) ++count;
      }
    }
  }
}

}  // namespace judge
