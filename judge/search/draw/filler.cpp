#include "search/draw/filler.h"

#include <algorithm>
#include <array>

#include "base/interrupt.h"

namespace judge {
namespace {

// A preferred value this close to an end of its span is taken to aim at that end.
constexpr Wide near_an_end = 8;

// Maps a preferred value from the span `from` into `to`, which is what the rules leave for the
// cell. A value near an end keeps its distance from that end, so that "nearly greatest" stays so.
// Any other value is kept if it fits, and is otherwise scaled in proportion.
Wide carried_over(Wide preferred, Span from, Span to, ValueStyle value_style) {
  if (to.has(preferred) && (value_style == ValueStyle::varied || to == from)) return preferred;
  if (value_style != ValueStyle::varied && value_style != ValueStyle::random &&
      from.most - from.least > 2 * near_an_end) {
    if (preferred - from.least < near_an_end) return to.least + (preferred - from.least);
    if (from.most - preferred < near_an_end) return to.most - (from.most - preferred);
  }
  if ((to.has(preferred) && value_style != ValueStyle::middle) || from.is_point()) return preferred;
  return to.least +
         (preferred - from.least) / (from.most - from.least) * (to.most - to.least + 0.999L);
}

}  // namespace

Filler::Filler(const Space& space, const Style& style, Random& random)
    : table(*space.shape),
      narrower(space, table),
      space_(space),
      shape_(*space.shape),
      style_(style),
      random_(random) {}

void Filler::open(int column) {
  const std::size_t rows = table.row_count(shape_.columns[column].axis);
  table[column].resize(rows);
  narrower.known[column].resize(rows);
}

void Filler::put(int slot, std::size_t row, Wide value) {
  const Slot& about = space_.slots[slot];
  table[about.column][row] = cell_holding(about, value);
  narrower.known[about.column][row] = true;
  if (about.decimals.least > 0) {
    table.pad_decimals(about.column, row, static_cast<int>(std::min(about.decimals.least, 300.0L)));
  }
}

std::size_t Filler::group_row(int axis, std::size_t row, int group) const {
  for (; axis > group; axis = shape_.axes[axis].parent) row = table.parent_row(axis, row);
  return row;
}

// Returns the values that a value style prefers for a slot. Value styles make only integers, so
// choices are numbered, and doubles are counted in some decimal unit.
std::vector<Wide> Filler::styled(int slot, ValueGrid value_grid, ValueStyle value_style,
                                 Span span) {
  const Slot& about = space_.slots[slot];
  const Column& column = space_.column_of(slot);
  std::vector<Wide> choices;
  for (const std::int64_t cell : about.choices) {
    const bool would_split = column.scalar == Scalar::character && cell <= ' ' &&
                             !shape_.find(column.name)->may_hold_blanks;
    if (span.has(value_in(about, cell)) && !would_split) choices.push_back(value_in(about, cell));
  }
  Wide units = 1;
  if (about.is_real) {
    units = std::array<Wide, 5>{1, 10, 100, 1e3, 1e6}[random_.below(5)];
    while (units < 1e15L &&
           (span.most - span.least) * units < 2 * value_grid.rows * value_grid.columns + 2)
      units *= 10;
    while (std::max(-span.least, span.most) * units > 1e15L) units /= 10;
    units = std::min(units, space_.units_in_one(slot));
  }
  // Multiples are drawn as their quotients.
  Wide factor = style_.slots.empty() || about.is_real ? 1 : style_.slots[slot].factor;
  if (!choices.empty() ||
      (span.most - span.least) / factor < (about.is_distinct ? value_grid.columns : 1))
    factor = 1;
  const Span whole = Span{span.least * units / factor, span.most * units / factor}.whole();
  value_grid.values = {static_cast<std::int64_t>(whole.least),
                       static_cast<std::int64_t>(std::max(whole.least, whole.most))};
  value_grid.are_choices = !choices.empty();
  if (value_grid.are_choices) value_grid.values = {0, std::ssize(choices) - 1};
  const Wide capacity = static_cast<Wide>(value_grid.values.most) - value_grid.values.least + 1;
  if (about.is_distinct && capacity < value_grid.columns) throw DeadEnd{slot};

  std::vector<Wide> preferences;
  preferences.reserve(value_grid.rows * value_grid.columns);
  for (const std::int64_t preferred : (about.is_distinct ? styled_distinct_values : styled_values)(
           value_style, value_grid, random_)) {
    if (value_grid.are_choices || !about.is_real) {
      preferences.push_back(value_grid.are_choices ? choices[preferred] : preferred * factor);
    } else {
      const Wide real = static_cast<double>(preferred) / static_cast<double>(units);
      preferences.push_back(preferred == value_grid.values.least  ? span.least
                            : preferred == value_grid.values.most ? span.most
                                                                  : real);
    }
  }
  return value_style == ValueStyle::worded && !about.is_distinct ? worded(slot, preferences, span)
                                                                 : preferences;
}

// Replaces the values in `others` with the vocabulary's words, some of them misspelt or cut short,
// and with its numbers and their neighbours.
std::vector<Wide> Filler::worded(int slot, const std::vector<Wide>& others, Span span) {
  std::vector<std::vector<Wide>> phrases;
  for (const std::string& word : space_.words_for(slot))
    phrases.insert(phrases.end(), word.size() > 1 ? 4 : 1, {word.begin(), word.end()});
  for (const std::int64_t number : space_.vocabulary.numbers) {
    for (const Wide value : {number - 1, number, number + 1, -number}) {
      if (space_.column_of(slot).scalar != Scalar::character && span.has(value) &&
          space_.can_hold(slot, value))
        phrases.push_back({value});
    }
  }
  if (phrases.empty()) return others;
  std::vector<Wide> preferences;
  for (const std::uint64_t rarity = 3 + random_.below(8); preferences.size() < others.size();) {
    std::vector<Wide> phrase = phrases[random_.below(phrases.size())];
    if (random_.one_in(rarity)) phrase[random_.below(phrase.size())] = others[preferences.size()];
    if (random_.one_in(rarity)) phrase.resize(1 + random_.below(phrase.size()));
    preferences.insert(preferences.end(), phrase.begin(), phrase.end());
  }
  // The excess is cut from either end, so that a whole word ends the text as often as it begins it.
  if (random_.one_in(2))
    preferences.erase(preferences.begin(), preferences.end() - std::ssize(others));
  preferences.resize(others.size());
  return preferences;
}

// Values that must lie a gap apart are drawn from a shorter span, and then spread out.
std::vector<Wide> Filler::styled_in_order(int slot, std::size_t count, ValueStyle value_style,
                                          Span span) {
  const Slot& about = space_.slots[slot];
  const Wide own_gap = about.is_distinct && !about.is_real ? 1 : 0;
  Wide spread = 0;
  for (const Spacing& spacing : space_.spacings) {
    if (spacing.slot == slot) spread = std::max(spread, narrower.gap_of(spacing) - own_gap);
  }
  const auto steps = static_cast<Wide>(count - 1);
  const auto is_short = [&] { return span.most - span.least < (spread + own_gap) * steps; };
  if (is_short()) span = space_.usual(slot, narrower.bounds[slot]);
  if (is_short() || !about.choices.empty()) spread = 0;
  span.most -= spread * steps;
  std::vector<Wide> values =
      styled(slot, {.columns = count, .size = style_.size}, value_style, span);
  std::ranges::sort(values);
  for (std::size_t i = 0; i < count; ++i) values[i] += spread * i;
  if (about.order < 0) std::ranges::reverse(values);
  return values;
}

std::vector<Wide> Filler::preferences_for(int slot, const Rows& rows, ValueStyle value_style,
                                          Span span) {
  const Slot& about = space_.slots[slot];
  const int axis = space_.column_of(slot).axis;
  const bool is_grouped = about.is_distinct || about.order != 0;
  const int group = is_grouped ? about.group : std::max(shape_.axes[axis].parent, 0);
  std::vector<std::size_t> widths;
  for (std::size_t i = 0, end = 0; i < rows.size(); ++i) {
    if (rows[i] >= end) {
      end = table.rows_within(axis, group, group_row(axis, rows[i], group)).end;
      widths.push_back(0);
    }
    ++widths.back();
  }
  const std::size_t widest = std::ranges::max(widths);
  if (!is_grouped &&
      (widths.size() == 1 || widest == 1 || widest * widths.size() > 4 * rows.size())) {
    return styled(slot, {.columns = rows.size(), .size = style_.size}, value_style, span);
  }
  std::vector<Wide> grid;
  if (!is_grouped)
    grid = styled(slot, {.rows = widths.size(), .columns = widest, .size = style_.size},
                  value_style, span);
  std::vector<Wide> preferences;
  for (std::size_t i = 0; i < widths.size(); ++i) {
    if (about.order != 0) {
      grid = styled_in_order(slot, widths[i], value_style, span);
    } else if (is_grouped) {
      grid = styled(slot, {.columns = widths[i], .size = style_.size}, value_style, span);
    }
    const Wide* first = grid.data() + (is_grouped ? 0 : i * widest);
    preferences.insert(preferences.end(), first, first + widths[i]);
  }
  return preferences;
}

std::vector<Filler::Budget> Filler::budgets_for(int slot) {
  std::vector<Budget> budgets;
  for (const Total& total : space_.totals) {
    if (!total.term->is(Term::Kind::sum) || total.inner.term->is_condition() ||
        total.reach.members < 0 || total.reach.group < shape_.test_axis ||
        std::ranges::count(total.slots, slot) == 0) {
      continue;
    }
    const Span each = narrower.bounds_of(total.inner);
    const Span sum = narrower.bounds[total.slot];
    const Span free = each * Span::of(table.row_count(total.reach.members));
    const bool binds =
        total.reach.group > shape_.test_axis || free.least < sum.least || free.most > sum.most;
    if (binds && shape_.holds(total.reach.members, space_.column_of(slot).axis))
      budgets.push_back({&total, each});
  }
  return budgets;
}

void Filler::fill(int slot, const Rows& rows, ValueStyle value_style, Span span) {
  if (rows.empty()) return;
  if (span.is_empty()) throw DeadEnd{slot};
  fill(slot, rows, preferences_for(slot, rows, value_style, span), value_style, span);
  fit_patterns(slot, rows);
}

void Filler::fill(int slot, const Rows& rows, const std::vector<Wide>& preferences,
                  ValueStyle value_style, Span span) {
  const Slot& about = space_.slots[slot];
  const int axis = space_.column_of(slot).axis;
  std::vector<ColumnUse> uses = space_.uses[about.column];
  std::erase_if(uses, [](const ColumnUse& use) {
    return (use.atom->is_in_bounds && use.cell->covers) || use.cell->is(Term::Kind::sequence);
  });
  std::vector<Budget> budgets = budgets_for(slot);
  // The preferred values already meet a lone rule such as a[i] < a[i + 1].
  const auto is_met = [&](const Spacing& each) { return each.slot == slot && each.gap.empty(); };
  const bool is_only_ordered = uses.size() == 2 && uses[0].atom == uses[1].atom && !about.is_size &&
                               rows.size() > 1 && std::ranges::any_of(space_.spacings, is_met);
  const bool is_free = (uses.empty() || is_only_ordered) && budgets.empty() && !about.automaton &&
                       !(about.is_size && !about.choices.empty());
  const std::size_t other_demands = narrower.demands.size();
  const bool takes_all_at_once = value_style != ValueStyle::greatest && random_.one_in(4);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    throw_if_interrupted();
    const std::size_t row = rows[i];
    if (is_free) {
      put(slot, row, preferences[i]);
      continue;
    }
    for (Budget& budget : budgets) {
      const auto [group, members] = budget.total->reach;
      const std::size_t member = group_row(axis, row, members);
      if (member >= budget.rows.end)
        budget = {budget.total, budget.each,
                  table.rows_within(members, group, group_row(axis, row, group))};
      const auto left = static_cast<Wide>(budget.rows.end - member);
      const Wide part =
          takes_all_at_once ? 0.5L : (value_style == ValueStyle::greatest ? 1 : 2) / left;
      narrower.demands.push_back(
          {&budget.total->inner, share_of_sum(narrower.bounds[budget.total->slot], budget.each,
                                              budget.done, left, part)});
    }
    const auto narrow = [&](Span tried) { return narrower.narrow_cell(slot, row, tried, uses); };
    Span allowed = narrow(span);
    if (allowed.is_empty()) allowed = space_.usual(slot, narrow(narrower.bounds[slot]));
    Wide preferred = about.is_distinct || about.order != 0
                         ? preferences[i]
                         : carried_over(preferences[i], span, allowed, value_style);
    preferred = about.is_real ? space_.rounded(slot, preferred, span) : std::floor(preferred);
    const std::optional<Wide> value = nearest_allowed(preferred, allowed, about.is_real, narrow);
    if (!value) throw DeadEnd{slot};
    put(slot, row, *value == preferred ? preferred : space_.rounded(slot, *value, allowed));
    if (!budgets.empty()) narrow(Span::of(*value));
    narrower.demands.resize(other_demands);
    for (Budget& budget : budgets) {
      if (const Span added = narrower.value_beside(budget.total->inner); !added.is_empty())
        budget.done += added.least;
    }
  }
}

void Filler::dictate(int slot, std::size_t count, const Values& members) {
  if (!dictated_) dictated_.emplace(shape_);
  const ValueGrid value_grid{
      .columns = count, .values = {0, std::ssize(members) - 1}, .are_choices = true};
  const bool is_distinct =
      count <= members.size() && (random_.one_in(2) || space_.must_differ(slot));
  for (const std::int64_t i :
       (is_distinct ? styled_distinct_values : styled_values)(style_.values, value_grid, random_)) {
    dictated_->add_value(slot, members[i]);
  }
}

bool Filler::fill_as_dictated(int column) {
  if (!dictated_ || (*dictated_)[column].empty()) return false;
  const Rows rows = space_.rows_of(column, table);
  if (rows.size() != (*dictated_)[column].size()) return false;
  for (std::size_t i = 0; i < rows.size(); ++i)
    put(column, rows[i], value_in(space_.slots[column], (*dictated_)[column][i]));
  return true;
}

}  // namespace judge
