#include "search/shrink/removal.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "problem/input/graph_check.h"
#include "search/draw/narrower.h"

namespace judge {
namespace {

// A removal goes in three steps. It lowers the chosen sizes, first taking the vertices out of any
// graph that they count. It then lowers each size that an equality ties to a changed one. Last, it
// moves each value whose bounds depend on a changed size back into its range.
class Remover {
 public:
  Remover(const Space& space, Table table, const Removal& removal)
      : space_(space),
        shape_(*space.shape),
        table_(std::move(table)),
        removal_(removal),
        cut_(removal.cut),
        is_changed_(space.slots.size()) {}

  Table remove() && {
    for (const SizeCell& size : removal_.sizes) {
      for (const EdgeList& edge_list : space_.edge_lists) {
        if (edge_list.vertices.is(Term::Kind::cell) && edge_list.vertices.slot == size.column &&
            space_.is_lone(size.column))
          remove_vertices(edge_list);
      }
      Table::Cells lowered = table_[size.column];
      for (std::size_t row = 0; row < lowered.size(); ++row) {
        if (size.row.value_or(row) != row) continue;
        old_size_ = lowered[row];
        lowered[row] -= std::clamp<std::int64_t>(
            lowered[row] - static_cast<std::int64_t>(cut_.first), 0, cut_.count);
      }
      resize(size.column, lowered);
    }
    for (int pass = 0; pass < 2; ++pass) {
      for (int column = 0; column < std::ssize(shape_.columns); ++column) follow(column);
    }
    keep_values_in_range();
    return std::move(table_);
  }

 private:
  // Chooses the `count` rows to remove from an array of `length`. The cut is scaled to an array
  // that is a multiple of the size, and shifted for one that is one shorter, such as a list of
  // parents.
  Cut cut_within(std::size_t length, std::size_t count) const {
    const std::size_t behind =
        std::max<std::int64_t>(old_size_ - static_cast<std::int64_t>(length), 0);
    const std::size_t first = cut_.first * std::max<std::size_t>(count / cut_.count, 1);
    return {std::min(first - std::min(first, behind == 1 ? behind : 0), length - count), count};
  }

  void resize(int column, const Table::Cells& sizes) {
    is_changed_[column] = true;
    const int axis = shape_.columns[column].measures;
    for (const Total& total : space_.totals) {
      if (axis >= 0 && shape_.holds(axis, total.reach.members)) is_changed_[total.slot] = true;
    }
    if (axis < 0) return void(table_[column] = sizes);
    // Where each value must occur several times, equal items go together.
    const auto tally = std::ranges::find_if(space_.tallies, [&](const Tally& each) {
      return !each.at_least.empty() && each.slots[0] >= 0 &&
             space_.column_of(each.slots[0]).axis == axis;
    });
    table_ = table_.with_rows(axis, [&](std::size_t parent, Table::Rows rows) {
      std::vector<std::size_t> kept(rows.size());
      std::iota(kept.begin(), kept.end(), rows.first);
      if (tally != space_.tallies.end()) {
        const Table::Cells& values = table_[space_.slots[tally->slots[0]].column];
        std::ranges::stable_sort(kept, {}, [&](std::size_t row) { return values[row]; });
      }
      cut_within(rows.size(), rows.size() - std::min<std::size_t>(sizes[parent], rows.size()))
          .remove_from(kept);
      if (tally != space_.tallies.end()) std::ranges::sort(kept);
      return kept;
    });
  }

  // Returns a narrower that takes every cell of the table as fixed.
  Narrower knowing_all() const {
    Narrower narrower(space_, table_);
    for (int column = 0; column < std::ssize(shape_.columns); ++column)
      narrower.known[column].assign(table_[column].size(), true);
    for (const Total& total : space_.totals) {
      if (total.reach.group != shape_.test_axis || !is_changed_[total.slot]) continue;
      if (const auto sum = Evaluator(table_).integer(*total.term))
        narrower.bounds[total.slot] = Span::of(*sum);
    }
    return narrower;
  }

  bool names_a_change(const ColumnUse& use) const {
    return std::ranges::any_of(use.atom->slots, [&](int slot) { return is_changed_[slot]; });
  }

  // Lowers a size that a rule makes equal to something that has changed.
  void follow(int column) {
    if (is_changed_[column] || !space_.slots[column].is_size) return;
    std::vector<ColumnUse> uses = space_.uses[column];
    std::erase_if(uses, [&](const ColumnUse& use) {
      return !use.atom->condition.is(Term::Kind::equal) || !names_a_change(use);
    });
    if (uses.empty()) return;
    Narrower narrower = knowing_all();
    Table::Cells sizes = table_[column];
    for (std::size_t row = 0; row < sizes.size(); ++row) {
      const Span allowed =
          narrower.narrow_cell(column, row, {0, static_cast<Wide>(sizes[row])}, uses);
      if (!allowed.is_empty()) sizes[row] = static_cast<std::int64_t>(allowed.most);
    }
    if (sizes != table_[column]) resize(column, sizes);
  }

  void remove_vertices(const EdgeList& edge_list) {
    const int axis = edge_list.reach.members;
    const std::array slots{edge_list.ends[0].slot, edge_list.ends[1].slot};
    if (axis < 0 || !edge_list.ends[0].is(Term::Kind::cell) ||
        !edge_list.ends[1].is(Term::Kind::cell))
      return;
    const std::array rows{space_.rows_of(slots[0], table_), space_.rows_of(slots[1], table_)};
    if (rows[0].size() != table_.row_count(axis) || rows[1].size() != rows[0].size()) return;
    const auto end_of = [&](std::size_t edge, int side) -> std::int64_t& {
      return table_[space_.slots[slots[side]].column][rows[side][edge]];
    };
    const std::int64_t first = static_cast<std::int64_t>(cut_.first) + edge_list.rule->first;
    const auto count = static_cast<std::int64_t>(cut_.count);
    const auto goes = [&](std::int64_t vertex) {
      return vertex >= first && vertex - first < count;
    };

    // The removed vertices are grouped into connected sets, and each set is merged into its first
    // neighbour that stays. A tree thus stays a tree.
    std::vector<bool> is_dropped(rows[0].size());
    const bool merges =
        (removal_.keeps_meaning || edge_list.is_tree) && cut_.count <= 2 * is_dropped.size() + 2;
    Components sets(merges ? cut_.count : 0);
    std::vector<std::optional<std::int64_t>> homes(merges ? cut_.count : 0);
    for (const bool within : {true, false}) {
      for (std::size_t edge = 0; merges && edge < is_dropped.size(); ++edge) {
        auto [gone, other] = Edge(end_of(edge, 0), end_of(edge, 1));
        if (!goes(gone)) std::swap(gone, other);
        if (!goes(gone) || goes(other) != within) continue;
        if (within) sets.join(gone - first, other - first);
        is_dropped[edge] = within || !homes[sets.find(gone - first)];
        if (!within && is_dropped[edge]) homes[sets.find(gone - first)] = other;
      }
    }
    std::set<Edge> seen;
    const bool is_strict = edge_list.is_simple || edge_list.bars_repeats;
    for (std::size_t edge = 0; edge < is_dropped.size(); ++edge) {
      const bool was_loop = end_of(edge, 0) == end_of(edge, 1);
      for (const int side : {0, 1}) {
        std::int64_t& end = end_of(edge, side);
        if (goes(end) && merges) end = homes[sets.find(end - first)].value_or(end);
        if (goes(end)) is_dropped[edge] = true;
        if (end >= first) end -= count;
      }
      if (is_dropped[edge]) continue;
      is_dropped[edge] =
          (!was_loop && end_of(edge, 0) == end_of(edge, 1)) ||
          (is_strict && !seen.insert(std::minmax(end_of(edge, 0), end_of(edge, 1))).second);
    }
    for (const int slot : slots) is_changed_[slot] = true;
    // A graph may be held in parallel arrays, two of ends and one of weights. Each loses the same
    // rows.
    const std::size_t length = is_dropped.size();
    for (int other = 1; other < std::ssize(shape_.axes); ++other) {
      const auto& count_of_other = shape_.axes[other].count;
      const auto& own_count = shape_.axes[axis].count;
      const bool is_parallel =
          shape_.axes[axis].kind == Axis::Kind::array &&
          shape_.axes[other].parent == shape_.axes[axis].parent &&
          table_.row_count(other) == length &&
          (other == space_.column_of(slots[1]).axis ||
           (count_of_other && own_count && count_of_other->column == own_count->column));
      if (other != axis && !is_parallel) continue;
      is_changed_[shape_.axes[other].length] = true;
      table_ = table_.with_rows(other, [&](std::size_t, Table::Rows all) {
        std::vector<std::size_t> kept;
        for (std::size_t row = all.first; row < all.end; ++row) {
          if (!is_dropped[row]) kept.push_back(row);
        }
        return kept;
      });
    }
  }

  // Makes the slot's values a permutation again, in the same relative order.
  void renumber(int slot) {
    const Slot& about = space_.slots[slot];
    Table::Cells& cells = table_[about.column];
    const std::vector<std::size_t> rows = space_.rows_of(slot, table_);
    for (std::size_t group = 0; group < table_.row_count(about.group); ++group) {
      const auto [first, end] = table_.rows_within(space_.column_of(slot).axis, about.group, group);
      std::vector<std::size_t> order(std::ranges::lower_bound(rows, first),
                                     std::ranges::lower_bound(rows, end));
      std::ranges::sort(order, {}, [&](std::size_t row) { return cells[row]; });
      for (std::size_t i = 0; i < order.size(); ++i)
        cells[order[i]] = static_cast<std::int64_t>(space_.bounds[slot].least + i);
    }
  }

  void keep_values_in_range() {
    Narrower narrower = knowing_all();
    std::vector<int> tied;
    for (int column = 0; column < std::ssize(shape_.columns); ++column) {
      if (space_.slots[column].is_size ||
          !std::ranges::any_of(space_.uses[column],
                               [&](const ColumnUse& use) { return names_a_change(use); }))
        continue;
      narrower.known[column].assign(table_[column].size(), false);
      for (const int slot : space_.slots_in(column)) tied.push_back(slot);
    }
    for (const int slot : tied) {
      const Slot& about = space_.slots[slot];
      const std::vector<std::size_t> rows = space_.rows_of(slot, table_);
      if (about.is_permutation) renumber(slot);
      const std::vector<ColumnUse>& uses = space_.uses[about.column];
      const bool is_index = removal_.keeps_meaning && about.is_place && !about.is_permutation &&
                            !is_changed_[slot] && space_.bounds[slot].least >= 0;
      const Wide first = space_.bounds[slot].least + cut_.first;
      for (const std::size_t row : rows) {
        Wide value = value_in(about, table_[about.column][row]);
        if (is_index && value >= first) value = std::max(value - cut_.count, first - 1);
        if (!is_changed_[slot]) {
          const auto narrow = [&](Span span) {
            return narrower.narrow_cell(slot, row, span, uses);
          };
          value = nearest_allowed(value, narrow(space_.bounds[slot]), about.is_real, narrow)
                      .value_or(value);
        }
        table_[about.column][row] = cell_holding(about, value);
        narrower.known[about.column][row] = true;
      }
    }
  }

  const Space& space_;
  const Shape& shape_;
  Table table_;
  const Removal& removal_;
  Cut cut_;
  std::int64_t old_size_ = 0;
  std::vector<bool> is_changed_;  // The index is the slot.
};

}  // namespace

Table after_removal(const Space& space, Table table, const Removal& removal) {
  return Remover(space, std::move(table), removal).remove();
}

}  // namespace judge
