#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "search/draw/narrower.h"
#include "search/shrink/removal.h"
#include "search/shrink/simplify.h"

namespace judge {
namespace {

// A larger input is not changed one cell or one test at a time, which would take too many runs.
constexpr std::size_t most_cells_in_detail = 2000;
constexpr std::size_t most_tests_in_detail = 4;
constexpr std::size_t most_simpler_choices = 4;
constexpr std::size_t most_kinds_of_cell = 8;

using Edit = std::function<Table(Table)>;

std::vector<Wide> simpler_reals(Wide origin, Wide real) {
  if (real == origin) return {};
  std::vector<Wide> simpler = {origin};
  for (const Wide nearer :
       {std::trunc(origin / 2 + real / 2), std::trunc(real), std::trunc(real) - (real > 0 ? 1 : -1),
        std::trunc(real * 10) / 10, std::trunc(real * 1000) / 1000}) {
    const Wide held = static_cast<double>(nearer);
    if (held > std::min(origin, real) && held < std::max(origin, real)) simpler.push_back(held);
  }
  return simpler;
}

// Lists the edits of one test: first the removals, and then the changes of values.
class TestSimplifier {
 public:
  TestSimplifier(const Space& space, const Table& table)
      : space_(space), shape_(*space.shape), table_(table) {
    const int columns = static_cast<int>(shape_.columns.size());
    for (int column = shape_.has_tests() ? 1 : 0; column < columns; ++column) {
      const int measured = shape_.columns[column].measures;
      if (space_.slots[column].is_size && (measured < 0 || !shape_.axes[measured].count))
        add_removals(column);
    }
    // The sizes take turns, so that all of them are halved before any is cut finely.
    std::ranges::stable_sort(removals_, {}, &std::pair<std::size_t, Removal>::first);
    for (auto& each : removals_) {
      edits.emplace_back([&space, removal = std::move(each.second)](Table copy) {
        return after_removal(space, std::move(copy), removal);
      });
    }
    for (int column = 0; column < columns; ++column) {
      if (space_.slots[column].is_size || shape_.columns[column].choices > 0 ||
          shape_.columns[column].is_rank)
        continue;
      for (const int slot : space_.slots_in(column)) add_changes(slot);
    }
  }

  std::vector<Edit> edits;

 private:
  void add_cuts(const std::vector<SizeCell>& sizes, std::int64_t size, bool has_indices = false) {
    const Wide least = space_.bounds[sizes[0].column].least;
    std::size_t turn = 0;
    for (const Cut cut : cuts_of(std::max<std::int64_t>(size, 0))) {
      ++turn;
      if (static_cast<Wide>(size - cut.count) < least) continue;
      removals_.push_back({turn, {sizes, cut}});
      if (has_indices) removals_.push_back({turn, {sizes, cut, false}});
    }
  }

  void add_removals(int column) {
    const Table::Cells& sizes = table_[column];
    if (sizes.empty()) return;
    const std::int64_t largest = std::ranges::max(sizes);
    if (shape_.layout.empty()) add_linked_removals(column, largest);
    const bool has_indices = std::ranges::any_of(space_.uses[column], [&](const ColumnUse& use) {
      return !use.atom->condition.is(Term::Kind::equal);
    });
    add_cuts({{column}}, largest, has_indices);
    if (sizes.size() == 1 || space_.slots[column].is_uniform ||
        table_.cell_count() > most_cells_in_detail)
      return;
    for (std::size_t row = 0; row < sizes.size(); ++row) {
      if (!space_.bounds[column].is_point()) add_cuts({{column, row}}, sizes[row]);
    }
  }

  // A validator may tie together sizes that no rule does. So these are also cut together: the two
  // sides of a square, and all lengths and integers that equal this size.
  void add_linked_removals(int column, std::int64_t size) {
    const auto is_as_large = [&](int other) {
      return (shape_.columns[other].scalar == Scalar::int32 ||
              shape_.columns[other].scalar == Scalar::int64) &&
             !table_[other].empty() &&
             std::ranges::count(table_[other], size) == std::ssize(table_[other]);
    };
    if (!space_.is_lone(column)) return;
    if (shape_.columns[column].measures >= 0 && shape_.columns[column + 1].measures >= 0 &&
        is_as_large(column + 1)) {
      add_cuts({{column}, {column + 1}}, size);
    }
    std::vector<SizeCell> linked{{column}};
    for (int other = 0; other < std::ssize(shape_.columns); ++other) {
      if (other == column || !space_.is_lone(other) || !is_as_large(other)) continue;
      if (other < column && space_.slots[other].is_size) return;
      linked.push_back({other});
    }
    if (linked.size() > 1) add_cuts(linked, size);
  }

  std::vector<std::int64_t> simpler_cells(int slot, std::int64_t cell) const {
    const Slot& about = space_.slots[slot];
    const Wide origin = space_.bounds[slot].nearest(0);
    std::vector<std::int64_t> simpler;
    for (const std::int64_t choice : about.choices) {
      if (choice == cell || simpler.size() == most_simpler_choices) break;
      if (space_.bounds[slot].has(value_in(about, choice))) simpler.push_back(choice);
    }
    if (!about.choices.empty()) return simpler;
    if (!about.is_real) return steps_towards(static_cast<std::int64_t>(origin), cell);
    for (const Wide real : simpler_reals(origin, value_in(about, cell)))
      simpler.push_back(cell_holding(about, real));
    return simpler;
  }

  void add_changes(int slot) {
    const Slot& about = space_.slots[slot];
    const auto rows =
        std::make_shared<const std::vector<std::size_t>>(space_.rows_of(slot, table_));
    if (rows->empty() || space_.bounds[slot].is_empty()) return;
    const auto add = [&](Cut cut, std::optional<std::int64_t> from, std::int64_t to) {
      edits.emplace_back([=, column = about.column](Table copy) {
        for (std::size_t i = cut.first; i < cut.first + cut.count; ++i) {
          if (std::int64_t& cell = copy[column][(*rows)[i]]; from.value_or(cell) == cell) cell = to;
        }
        return copy;
      });
    };
    const Table::Cells& cells = table_[about.column];
    const Span span = space_.bounds[slot];
    const std::int64_t simplest =
        cell_holding(about, about.choices.empty() ? span.nearest(0) : span.least);
    for (const Cut cut : cuts_of(rows->size())) {
      if (cut.count > 1 && !about.is_distinct) add(cut, std::nullopt, simplest);
    }
    // A failure often depends on cells being equal, so all cells with one value are changed
    // together.
    std::set<std::int64_t> kinds;
    for (std::size_t i = 0;
         rows->size() > 1 && i < rows->size() && kinds.size() < most_kinds_of_cell; ++i)
      kinds.insert(cells[(*rows)[i]]);
    for (const std::int64_t kind : kinds) {
      for (const std::int64_t simpler : simpler_cells(slot, kind))
        add({0, rows->size()}, kind, simpler);
    }
    for (std::size_t i = 0; rows->size() <= most_cells_in_detail && i < rows->size(); ++i) {
      for (const std::int64_t simpler : simpler_cells(slot, cells[(*rows)[i]]))
        add({i, 1}, std::nullopt, simpler);
    }
  }

  const Space& space_;
  const Shape& shape_;
  const Table& table_;
  // Each removal is paired with its turn among the cuts of its size.
  std::vector<std::pair<std::size_t, Removal>> removals_;
};

}  // namespace

std::vector<std::function<Table()>> simplifications(const Space& space, const Table& table) {
  std::vector<std::function<Table()>> all;
  if (!space.shape->has_tests()) {
    for (Edit& edit : TestSimplifier(space, table).edits)
      all.emplace_back([&table, edit] { return edit(table); });
    return all;
  }
  const int axis = space.shape->test_axis;
  const std::size_t tests = table.row_count(axis);
  for (const Cut cut : cuts_of(tests)) {
    if (cut.count == tests) continue;
    all.emplace_back([&table, axis, cut] {
      return table.with_rows(axis, [&](std::size_t, Table::Rows rows) {
        std::vector<std::size_t> kept(rows.size());
        std::iota(kept.begin(), kept.end(), 0);
        cut.remove_from(kept);
        return kept;
      });
    });
  }
  const bool is_few = tests <= most_tests_in_detail || table.cell_count() <= most_cells_in_detail;
  for (std::size_t test = 0; is_few && test < tests; ++test) {
    for (Edit& edit : TestSimplifier(space, table.one_test(test)).edits) {
      all.emplace_back([&table, edit, test, tests] {
        Table joined(table.shape());
        joined.add_length(table.shape().test_axis, 0);
        for (std::size_t i = 0; i < tests; ++i)
          joined.add_tests(i == test ? edit(table.one_test(i)) : table.one_test(i));
        return joined;
      });
    }
  }
  return all;
}

}  // namespace judge
