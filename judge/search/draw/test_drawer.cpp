#include "search/draw/test_drawer.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "search/draw/filler.h"
#include "search/draw/ranks.h"

namespace judge {
namespace {

// Each pair holds the value styles of a range's lower and upper end. The pairs are in the order of
// the enum Ranges.
constexpr std::array<std::array<ValueStyle, 2>, 9> range_value_styles{{
    {ValueStyle::random, ValueStyle::random},
    {ValueStyle::least, ValueStyle::greatest},
    {ValueStyle::near_least, ValueStyle::near_greatest},
    {ValueStyle::random, ValueStyle::least},
    {ValueStyle::random, ValueStyle::near_least},
    {ValueStyle::least, ValueStyle::random},
    {ValueStyle::random, ValueStyle::greatest},
    {ValueStyle::ascending, ValueStyle::descending},
    {ValueStyle::equal, ValueStyle::equal},
}};

// Sizes come first, then the other scalars, each narrowing the bounds of all the rest. Then come
// the columns in order, and last what depends on their sums.
class TestDrawer {
 public:
  TestDrawer(const Space& space, const Style& style, Random& random)
      : space_(space),
        shape_(*space.shape),
        style_(style),
        random_(random),
        filler_(space, style, random),
        narrower_(filler_.narrower),
        is_done_(space.slots.size()),
        echoes_(shape_.layout.empty() && style.sizing == Style::Sizing::scaled &&
                random.one_in(2)) {}

  DrawnTest draw(std::vector<Span> bounds, std::vector<Demand> demands) && {
    narrower_.bounds = std::move(bounds);
    narrower_.demands = std::move(demands);
    const int first = shape_.has_tests() ? 1 : 0;
    if (shape_.has_tests()) {
      filler_.table.add_length(shape_.test_axis, 1);
      is_done_[0] = true;
    }
    if (!narrower_.demands.empty() && !settle()) throw DeadEnd{};
    most_bytes_ = std::max<Wide>(style_.bytes, narrower_.least_bytes());
    const int columns = static_cast<int>(shape_.columns.size());
    std::vector<int> sizes;
    std::vector<int> scalars;
    for (int slot = first; slot < columns; ++slot) {
      const Slot& about = space_.slots[slot];
      if (!about.members.empty() || shape_.columns[slot].selector >= 0 ||
          shape_.columns[slot].choices > 0)
        continue;
      if (about.is_uniform || (space_.is_lone(slot) && !waits(slot)))
        (about.is_size ? sizes : scalars).push_back(slot);
    }
    fix_sizes(sizes);
    for (const int slot : scalars) fix_scalar(slot);
    for (const int slot : sizes) scalars.push_back(slot);
    std::ranges::sort(scalars);
    for (const int slot : scalars) {
      if (space_.is_lone(slot)) fill_column(slot);
    }
    for (const bool is_last : {false, true}) {
      for (int column = first; column < columns; ++column) {
        const bool comes_last =
            space_.is_lone(column) && !space_.slots[column].is_size && waits(column);
        if (!is_done_[column] && comes_last == is_last) fill_column(column);
      }
    }
    for (const Atom& atom : space_.atoms) filler_.mend_pairs(atom);
    for (const Tally& tally : space_.tallies) filler_.mend_tally_of_words(tally);
    for (const Collection& collection : space_.collections) {
      if (collection.rule->kind != Rule::Kind::sorted) filler_.mend_collection(collection);
    }
    for (const Collection& collection : space_.collections) {
      if (collection.rule->kind == Rule::Kind::sorted) filler_.mend_collection(collection);
    }
    return {std::move(filler_.table), std::move(narrower_.bounds)};
  }

 private:
  bool settle() { return narrower_.settle(Narrower::Stage::one_test); }
  Span usual(int slot) const { return space_.usual(slot, narrower_.bounds[slot]); }

  // Gives the slot random numbers of its own, so that a change to another slot leaves it alone.
  void reseed_for(int slot) {
    if (!style_.slots.empty()) random_ = Random(style_.slots[slot].seed);
  }

  // The part of `span`, around its simplest value, that the slot's own style uses.
  Span within_reach(int slot, Span span, std::size_t least_count = 2) const {
    if (style_.slots.empty() || span.is_empty()) return span;
    const SlotStyle& own = style_.slots[slot];
    const Wide origin = span.nearest(0);
    if (own.avoids_negatives && span.most - origin >= least_count) span.least = origin;
    if (own.reach == greatest_size) return span;
    const auto width = static_cast<std::uint64_t>(std::min(span.most - span.least, 1e19L));
    const Wide reach = std::max<Wide>(reach_at(own.reach, width), least_count - 1);
    return span & Span{origin - reach, origin + reach};
  }

  // Whether a scalar is better drawn once a sum that it is compared with is known.
  bool waits(int slot) const {
    const Column& column = shape_.columns[slot];
    const bool is_counted = column.measures >= 0 && shape_.axes[column.measures].count;
    if (space_.slots[slot].is_size && !is_counted) return false;
    bool meets_a_total = false;
    for (const ColumnUse& use : space_.uses[slot]) {
      if (use.atom->is_over_tests) continue;
      for (const int other : use.atom->slots) {
        if (space_.slots[other].column >= 0 && !space_.is_lone(other) && !is_counted) return false;
        meets_a_total |= space_.slots[other].column < 0;
      }
    }
    return meets_a_total;
  }

  // Tries narrowing each of `slots` to its `span_for`. Returns what is left for the first slot,
  // which is empty if the rules or the limit on bytes cannot be met. The new bounds stay only if
  // they can be met and `keeps` is set.
  Span attempt(const std::vector<int>& slots, const std::function<Span(int)>& span_for,
               bool keeps) {
    std::vector<Span> before = narrower_.bounds;
    for (const int slot : slots)
      narrower_.bounds[slot] = narrower_.trimmed(slot, narrower_.bounds[slot] & span_for(slot));
    const auto is_left = [&](int slot) { return !narrower_.bounds[slot].is_empty(); };
    const bool holds = std::ranges::all_of(slots, is_left) && settle() &&
                       std::ranges::all_of(slots, is_left) &&
                       narrower_.least_bytes() <= most_bytes_;
    const Span left = holds ? narrower_.bounds[slots[0]] : Span::none();
    if (!holds || !keeps) narrower_.bounds = std::move(before);
    return left;
  }

  void fix(int slot, Wide preferred) {
    if (narrower_.bounds[slot].is_point()) return;
    const auto narrow = [&](Span span) {
      return attempt({slot}, [&](int) { return span; }, false);
    };
    const auto keep = [&](Wide value) {
      return !attempt({slot}, [&](int) { return Span::of(value); }, true).is_empty();
    };
    if (keep(usual(slot).nearest(preferred))) return;
    const std::optional<Wide> value =
        nearest_allowed(preferred, usual(slot), space_.slots[slot].is_real, narrow);
    if (!value || !keep(*value)) throw DeadEnd{slot};
  }

  // Raises the lower bounds of all the sizes together, as far as a bisection finds possible. Under
  // n * m <= 10^6 this makes both sizes large, and not the first alone.
  void balance(const std::vector<int>& sizes) {
    std::vector<Wide> tops(narrower_.bounds.size());
    Wide good = 0;
    Wide bad = 1;
    for (const int slot : sizes) bad = std::max(bad, (tops[slot] = usual(slot).most) + 1);
    const auto reach = [&](Wide floor, bool keeps) {
      return !attempt(
                  sizes, [&](int slot) { return Span{std::min(floor, tops[slot]), boundless}; },
                  keeps)
                  .is_empty();
    };
    if (reach(bad, true)) return;
    while (bad - good > 1 + good / 64) {
      const Wide middle = std::floor((good + bad) / 2);
      (reach(middle, false) ? good : bad) = middle;
    }
    reach(good, true);
  }

  // These odds favour the ends of the span, where mistakes are most common, and spread the other
  // sizes over all magnitudes.
  Wide any_size(Span span) {
    const auto width = static_cast<std::uint64_t>(span.most - span.least);
    switch (random_.below(5)) {
      case 0:
      case 1: return span.nearest(span.least + random_.below(3));
      case 2:
        return span.least + reach_at(static_cast<int>(random_.between(1, greatest_size)), width);
      case 3: return span.least + random_.below(width + 1);
      default: return span.nearest(span.most - random_.below(2));
    }
  }

  Wide preferred_size(int slot, Span span) {
    switch (style_.sizing) {
      case Style::Sizing::least: return span.least;
      case Style::Sizing::greatest: return span.most;
      case Style::Sizing::one_greatest: return slot == style_.focus ? span.most : span.least;
      case Style::Sizing::uneven: return any_size(span);
      default: break;
    }
    if (echoes_ && !lengths_.empty() && !random_.one_in(4))
      return span.nearest(lengths_[random_.below(lengths_.size())]);
    const int size =
        random_.one_in(6) ? static_cast<int>(random_.between(1, style_.size)) : style_.size;
    const std::uint64_t reach = reach_at(size, static_cast<std::uint64_t>(span.most - span.least));
    return span.least + (random_.one_in(2) ? reach : random_.below(reach + 1));
  }

  void thin_out(const EdgeList& edge_list) {
    if (edge_list.reach.members < 0) return;
    const Wide vertices = narrower_.bounds_of(edge_list.vertices).most;
    const Span edges{0, style_.is_sparse ? 2 * vertices : vertices - 1};
    attempt({shape_.axes[edge_list.reach.members].length}, [&](int) { return edges; }, true);
  }

  void fix_sizes(std::vector<int> sizes) {
    for (const EdgeList& edge_list : space_.edge_lists) {
      if (style_.is_stretched || style_.is_sparse) thin_out(edge_list);
    }
    for (const int slot : sizes) {
      if (style_.slots.empty() || style_.slots[slot].is_plain()) continue;
      attempt({slot}, [&](int) { return within_reach(slot, usual(slot)); }, true);
    }
    // The layout's counts follow from the names in them.
    std::ranges::stable_sort(sizes, {}, [&](int slot) {
      const int measured = shape_.columns[slot].measures;
      return slot == style_.focus ? 0 : measured >= 0 && shape_.axes[measured].count ? 2 : 1;
    });
    if (style_.sizing == Style::Sizing::greatest && !sizes.empty()) {
      if (sizes[0] == style_.focus) fix(sizes[0], usual(sizes[0]).most);
      balance(sizes);
    }
    for (const int slot : sizes) {
      if (narrower_.bounds[slot].is_empty()) continue;
      fix(slot, preferred_size(slot, usual(slot)));
      lengths_.push_back(narrower_.bounds[slot].least);
    }
  }

  ValueStyle value_style_for(int slot) {
    const Slot& about = space_.slots[slot];
    if (space_.column_of(slot).choices > 0) return style_.lines;
    if (const auto own = style_.slots.empty() ? std::nullopt : style_.slots[slot].values)
      return *own;
    if (about.end_of_range != 0 && !space_.is_lone(slot) &&
        (style_.values != ValueStyle::varied || style_.ranges != Ranges::random)) {
      return range_value_styles.at(static_cast<std::size_t>(style_.ranges))
          .at(about.end_of_range > 0 ? 1 : 0);
    }
    if (style_.is_stretched && about.is_place && space_.is_lone(slot))
      return lone_places_++ % 2 == 0 ? ValueStyle::least : ValueStyle::greatest;
    if (style_.is_mixed && random_.one_in(2)) {
      return std::array{ValueStyle::least, ValueStyle::greatest, ValueStyle::random,
                        any_value_style(random_)}[random_.below(4)];
    }
    // Indices in queries are mostly random whatever the style. Otherwise a style of greatest values
    // would make every query name the last item, which tests little.
    const bool is_query =
        about.is_place && (about.position >= 0 ||
                           shape_.axes[space_.column_of(slot).axis].kind == Axis::Kind::repeat);
    return is_query && style_.values != ValueStyle::varied && !random_.one_in(3)
               ? ValueStyle::random
               : style_.values;
  }

  // Sometimes narrows `span` to a length that was already drawn, or to the indices within it.
  // Validators often tie one argument to another's length, which chance would seldom satisfy.
  Span echoed(int slot, Span span) {
    if (!echoes_ || lengths_.empty() || space_.column_of(slot).scalar < Scalar::int32 ||
        space_.slots[slot].is_real || space_.slots[slot].is_distinct ||
        !(space_.is_lone(slot) ? random_.one_in(2) : random_.one_in(3))) {
      return span;
    }
    const Wide length = lengths_[random_.below(lengths_.size())];
    if (space_.is_lone(slot) && random_.one_in(2)) return Span::of(span.nearest(length));
    const Wide most = span.nearest(length - random_.below(2));
    return {std::min(span.nearest(0), most), most};
  }

  void fix_scalar(int slot) {
    if (narrower_.bounds[slot].is_point()) return;
    reseed_for(slot);
    const Span span = echoed(slot, within_reach(slot, usual(slot)));
    if (span.is_empty()) throw DeadEnd{slot};
    const Wide preferred = filler_.preference_for(slot, value_style_for(slot), span);
    const auto is_bounded_by_it = [&](const Tally& tally) {
      return std::ranges::count(tally.bounding_slots, slot) > 0;
    };
    const bool is_free = space_.uses[slot].empty() &&
                         std::ranges::none_of(space_.tallies, is_bounded_by_it) &&
                         std::ranges::none_of(space_.totals, [&](const Total& total) {
                           return std::ranges::count(total.slots, slot) > 0;
                         });
    if (!is_free) return fix(slot, preferred);
    narrower_.bounds[slot] = Span::of(preferred);
  }

  // Where strings or arrays must be distinct, this lengthens those for which too few different ones
  // of their length exist.
  void lengthen_for_distinct(int slot, Span span, std::vector<Wide>& lengths) const {
    if (shape_.columns[slot].measures < 0 || !space_.must_differ(slot)) return;
    const Wide items = space_.capacity(slot + 1, narrower_.bounds[slot + 1]);
    std::map<Wide, Wide> taken;
    for (Wide& length : lengths) {
      while (length < span.most && taken[length] >= std::pow(items, length)) ++length;
      ++taken[length];
    }
  }

  void fill_sizes(int slot, const Filler::Rows& rows) {
    Span span = within_reach(slot, usual(slot));
    if (span.is_empty()) throw DeadEnd{slot};
    span.most =
        span.nearest(std::floor(most_bytes_ / rows.size() / std::ranges::max(space_.widths)));
    const bool is_even = style_.sizing > Style::Sizing::uneven || random_.one_in(3);
    std::vector<Wide> preferences(rows.size(), preferred_size(slot, span));
    for (std::size_t i = 1; !is_even && i < preferences.size(); ++i)
      preferences[i] = preferred_size(slot, span);
    lengthen_for_distinct(slot, span, preferences);
    filler_.fill(slot, rows, preferences,
                 preferences[0] == span.most ? ValueStyle::greatest : ValueStyle::varied, span);
    for (const EdgeList& edge_list : space_.edge_lists) filler_.dictate_neighbours(edge_list, slot);
  }

  void fill_selector(int slot, const Filler::Rows& rows) {
    std::uint64_t barred = 0;
    for (int column = 0; column < std::ssize(shape_.columns); ++column) {
      const Column& about = shape_.columns[column];
      if (about.selector == slot && about.axis == shape_.columns[slot].axis &&
          narrower_.bounds[column].is_empty())
        barred |= about.lines;
    }
    Integers lines;
    for (int line = 0; line < shape_.columns[slot].choices; ++line) {
      if ((barred >> line & 1) == 0) lines.push_back(line);
    }
    if (lines.empty()) throw DeadEnd{slot};
    const Integers preferences = styled_values(
        style_.lines,
        {.columns = rows.size(), .values = {0, std::ssize(lines) - 1}, .are_choices = true},
        random_);
    for (std::size_t i = 0; i < rows.size(); ++i) filler_.put(slot, rows[i], lines[preferences[i]]);
  }

  void fill_ranks(int slot) {
    const int axis = space_.column_of(slot).axis;
    const Table& table = filler_.table;
    for (std::size_t tree = 0; tree < table.row_count(shape_.axes[axis].parent); ++tree) {
      const Table::Rows rows = table.rows_under(axis, tree);
      std::size_t row = rows.first;
      for (const std::int64_t rank : styled_ranks(style_, rows.size(), random_))
        filler_.put(slot, row++, rank);
    }
  }

  // Returns the values that a slot must choose from, if there is a list of them. Under
  // `count(a, x) >= 1`, the list for x is a.
  Values members_for(int slot) {
    for (const Total& total : space_.totals) {
      if (!total.inner.term->is_condition() || narrower_.bounds[total.slot].least < 1) continue;
      const Node& source = total.inner.parts[0];
      const Node& sought = total.inner.parts[1];
      if (!sought.term->is_place() || sought.slot != slot || !source.term->is_place() ||
          !is_done_[source.slot] || (space_.is_lone(slot) && sought.is(Term::Kind::cell)))
        continue;
      for (const Collection& collection : space_.collections) {
        if (collection.rule->kind == Rule::Kind::distinct &&
            collection.slots == std::vector{source.slot})
          filler_.mend_collection(collection);
      }
      std::set<Value> values;
      for (const std::size_t row : space_.rows_of(source.slot, filler_.table))
        values.insert(filler_.table.value_at(source.term->column, row));
      return {values.begin(), values.end()};
    }
    return space_.slots[slot].members;
  }

  // Whether the slot is filled with a graph: as two ends of its edges, or as a list of parents.
  bool is_filled_by_edges(int slot) {
    for (const EdgeList& edge_list : space_.edge_lists) {
      const auto is_cell = [](const Node& end) { return end.is(Term::Kind::cell); };
      const auto is_end = [&](const Node& end) { return is_cell(end) && end.slot == slot; };
      const auto [group, members] = edge_list.reach;
      const bool is_of_parents =
          edge_list.is_tree && members > 0 && shape_.axes[members].parent == group;
      if (!std::ranges::any_of(edge_list.ends, is_end) ||
          !(is_of_parents || std::ranges::all_of(edge_list.ends, is_cell)))
        continue;
      const auto is_ready = [&](const Node& end) {
        return !is_cell(end) || end.slot == slot || is_done_[end.slot];
      };
      if (std::ranges::all_of(edge_list.ends, is_ready)) filler_.fill_edges(edge_list);
      return true;
    }
    return false;
  }

  // Gives each total over the filled slot the nearest value that the rules allow, and changes the
  // cells to match.
  void fit_totals(int slot, const Filler::Rows& rows) {
    for (const Total& total : space_.totals) {
      const Node* cell = cell_in(total);
      const auto is_fixed = [&](int other) {
        return other == slot || (space_.slots[other].column >= 0 && space_.is_lone(other));
      };
      if (cell == nullptr || cell->slot != slot || !std::ranges::all_of(total.slots, is_fixed))
        continue;
      const bool is_of_all_cells =
          cell->covers && (space_.slots[slot].position >= 0 || space_.slots_in(slot).size() == 1);
      if (!is_of_all_cells && !total.inner.term->is_condition()) continue;
      if (total.reach.group == shape_.test_axis && !narrower_.bounds[total.slot].is_point()) {
        const std::optional<std::int64_t> found = Evaluator(filler_.table).integer(*total.term);
        if (found) fix(total.slot, *found);
        if (found && narrower_.bounds[total.slot].has(*found)) continue;
      }
      filler_.fit_total(total, rows);
    }
  }

  void fill_slot(int slot) {
    reseed_for(slot);
    if (is_filled_by_edges(slot)) return;
    const Filler::Rows rows = space_.rows_of(slot, filler_.table);
    if (rows.empty()) return;
    if (space_.column_of(slot).choices > 0) return fill_selector(slot, rows);
    if (const Values members = members_for(slot); !members.empty())
      filler_.dictate(slot, rows.size(), members);
    if (slot < std::ssize(shape_.columns) && filler_.fill_as_dictated(slot)) return;
    if (space_.column_of(slot).is_rank) return fill_ranks(slot);
    if (space_.is_lone(slot)) {
      space_.slots[slot].is_size ? fix(slot, preferred_size(slot, usual(slot))) : fix_scalar(slot);
      const Span fixed = narrower_.bounds[slot];
      const bool is_tied = !space_.uses[slot].empty();
      return filler_.put(slot, 0, is_tied ? space_.rounded(slot, fixed.least, fixed) : fixed.least);
    }
    if (space_.slots[slot].is_size) return fill_sizes(slot, rows);
    Span span = usual(slot);
    if (space_.slots[slot].is_distinct && narrower_.bounds[slot].most == boundless)
      span.most += rows.size();
    span = within_reach(slot, span, space_.slots[slot].is_distinct ? rows.size() + 1 : 2);
    const ValueStyle value_style = value_style_for(slot);
    if (style_.ranges == Ranges::nested && space_.slots[slot].end_of_range < 0 &&
        !space_.slots[slot].is_distinct) {
      span.most = span.nearest(std::floor((span.least + span.most) / 2));
    }
    filler_.fill(slot, rows, value_style, echoed(slot, span));
    fit_totals(slot, rows);
  }

  void fill_column(int column) {
    filler_.open(column);
    for (const int slot : space_.slots_in(column)) {
      fill_slot(slot);
      is_done_[slot] = true;
      for (const Tally& tally : space_.tallies) {
        const auto is_filled = [&](int own) { return own >= 0 && is_done_[own]; };
        if (std::ranges::count(tally.slots, slot) > 0 &&
            std::ranges::all_of(tally.slots, is_filled))
          filler_.fit_tally(tally);
      }
    }
    if (const int axis = shape_.columns[column].measures; axis >= 0) filler_.table.measure(axis);
    if (column > 0 && !space_.slots[column - 1].spellings.empty())
      filler_.fit_words(column - 1, members_for(column - 1));
    work_out_totals();
  }

  void work_out_totals() {
    for (const Total& total : space_.totals) {
      if (is_done_[total.slot] || total.reach.group != shape_.test_axis ||
          total.reach.members <= shape_.test_axis)
        continue;
      bool is_ready = std::ranges::all_of(total.slots, [&](int slot) { return is_done_[slot]; });
      // The slot of a whole string or array holds only its length.
      visit_terms(*total.term, [&](const Term& term) {
        is_ready &= !term.is(Term::Kind::sequence) || is_done_[shape_.find(term.text)->column];
      });
      if (!is_ready) continue;
      is_done_[total.slot] = narrower_.is_final[total.slot] = true;
      if (narrower_.bounds[total.slot].is_point()) continue;
      const std::optional<Value> value = Evaluator(filler_.table).value(*total.term);
      if (!value) continue;
      narrower_.bounds[total.slot] =
          Span::of(value->is<double>() ? value->as<double>() : static_cast<Wide>(cell_of(*value)));
      if (!settle()) throw DeadEnd{total.slots.empty() ? -1 : total.slots[0]};
      most_bytes_ = std::max(most_bytes_, narrower_.least_bytes());
    }
  }

  const Space& space_;
  const Shape& shape_;
  const Style& style_;
  Random& random_;
  Filler filler_;
  Narrower& narrower_;
  std::vector<bool> is_done_;  // by slot
  Wide most_bytes_ = 0;
  bool echoes_;
  int lone_places_ = 0;
  std::vector<Wide> lengths_;
};

}  // namespace

DrawnTest draw_test(const Space& space, const Style& style, std::vector<Span> bounds,
                    std::vector<Demand> demands, Random& random) {
  return TestDrawer(space, style, random).draw(std::move(bounds), std::move(demands));
}

}  // namespace judge
