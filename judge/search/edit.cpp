#include "search/edit.h"

#include <algorithm>
#include <numeric>

#include "problem/input/check.h"
#include "search/draw/narrower.h"
#include "search/shrink/removal.h"

namespace judge {
namespace {

constexpr int tries_at_an_edit = 8;

// Whether the slot holds the lengths of strings, which no count in the layout fixes.
bool is_free_string(const Space& space, int slot) {
  const int axis = space.column_of(slot).measures;
  return slot < std::ssize(space.shape->columns) && axis >= 0 &&
         space.shape->axes[axis].kind == Axis::Kind::text && !space.shape->axes[axis].count;
}

class Editor {
 public:
  Editor(const Space& space, Table table, Random& random)
      : space_(space), table_(std::move(table)), random_(random) {
    for (int slot = space.shape->has_tests() ? 1 : 0; slot < std::ssize(space.slots); ++slot) {
      const Slot& about = space.slots[slot];
      if (about.column < 0 || table_[about.column].empty()) continue;
      // These give the input its structure, which other cells would have to follow.
      if (space.column_of(slot).is_rank || space.column_of(slot).choices > 0) continue;
      numbers_.push_back(slot);
      if (is_free_string(space, slot)) strings_.push_back(slot);
      if (!space.bounds[slot].is_point()) (about.is_size ? sizes_ : values_).push_back(slot);
    }
    for (int axis = space.shape->test_axis + 1; axis < std::ssize(space.shape->axes); ++axis) {
      if (table_.row_count(axis) > 0 && space.shape->axes[axis].nodes == Type::Kind::plain)
        lists_.push_back(axis);
    }
  }

  bool has_strings() const { return !strings_.empty(); }

  Table edit() && {
    if (has_strings() && random_.one_in(4)) return std::move(*this).respell();
    if (!lists_.empty() && random_.one_in(6)) return rearranged();
    if (!sizes_.empty() && (values_.empty() || random_.one_in(5))) return shortened();
    if (values_.empty()) return std::move(table_);
    slot_ = any_of(values_);
    rows_ = space_.rows_of(slot_, table_);
    if (rows_.empty()) return std::move(table_);
    if (rows_.size() > 1 && random_.one_in(2)) {
      change_run();
    } else {
      const std::size_t row = rows_[place(1, rows_.size())];
      put(row, value_for(row));
    }
    return std::move(table_);
  }

  Table respell() && {
    const int lengths = any_of(strings_);
    const int characters = lengths + 1;
    const int axis = space_.column_of(lengths).measures;
    const std::size_t count = table_[lengths].size();
    std::vector<std::string> words = space_.words_for(characters);
    std::erase_if(words, [](const std::string& word) { return word.size() < 2; });
    std::vector<Table::Cells> pool(1 + random_.below(4));
    for (Table::Cells& text : pool) {
      const Table::Rows rows = table_.rows_under(axis, random_.below(count));
      const std::int64_t* cells = table_[characters].data();
      text.assign(cells + rows.first, cells + rows.end);
      if (words.empty() || random_.one_in(3)) continue;
      const std::string& word = any_of(words);
      text.assign(word.begin(), word.end());
    }
    const std::uint64_t rarity = random_.one_in(3) ? count : 1 + random_.below(3);
    Table::Cells spelt;
    Table changed = table_.with_rows(axis, [&](std::size_t, Table::Rows rows) {
      const std::int64_t* cells = table_[characters].data();
      const Table::Cells text = rows.size() > 0 && random_.one_in(rarity)
                                    ? any_of(pool)
                                    : Table::Cells(cells + rows.first, cells + rows.end);
      spelt.insert(spelt.end(), text.begin(), text.end());
      return std::vector(text.size(), rows.first);
    });
    changed[characters] = std::move(spelt);
    return changed;
  }

  Table nudge(Wide gap) && {
    std::vector<int> lone = values_;
    std::erase_if(lone, [&](int slot) { return !space_.is_lone(slot); });
    if (values_.empty()) return std::move(table_);
    // A lone number, such as a target or a budget, is what most comparisons are against.
    slot_ = any_of(lone.empty() || random_.one_in(4) ? values_ : lone);
    rows_ = space_.rows_of(slot_, table_);
    if (rows_.empty()) return std::move(table_);
    const std::size_t row = any_of(rows_);
    put(row, at(slot_, row) + (random_.one_in(2) ? gap : -gap));
    return std::move(table_);
  }

 private:
  template <typename T>
  const T& any_of(const std::vector<T>& items) {
    return items[random_.below(items.size())];
  }

  // Where `count` of `length` things begin; often at an end.
  std::size_t place(std::size_t count, std::size_t length) {
    if (random_.one_in(2)) return random_.below(length - count + 1);
    const std::size_t inset = std::min<std::size_t>(random_.one_in(3) ? 1 : 0, length - count);
    return random_.one_in(2) ? inset : length - count - inset;
  }

  std::size_t any_count(std::size_t most) {
    return random_.one_in(4) ? most : 1 + random_.below(1 + random_.below(most));
  }

  // Swaps two rows of a list, copies one over another, or inserts a copy of one. A row takes all
  // that lies under it along, and lists that have the same count change alike.
  Table rearranged() {
    const Shape& shape = *space_.shape;
    const int chosen = any_of(lists_);
    const Axis& axis = shape.axes[chosen];
    const std::size_t parent = table_.parent_row(chosen, random_.below(table_.row_count(chosen)));
    std::vector<std::size_t> order(table_.rows_under(chosen, parent).size());
    std::iota(order.begin(), order.end(), 0);
    const std::size_t from = place(1, order.size());
    const std::size_t to = place(1, order.size());
    const int count = counting_column(axis);
    if (random_.one_in(2) && (count >= 0 || !axis.count)) {
      order.insert(order.begin() + static_cast<std::ptrdiff_t>(to + random_.below(2)), from);
      if (count >= 0) ++table_[count][parent];
    } else {
      order[to] = from;
      if (!random_.one_in(3)) order[from] = to;
    }
    for (int other = 1; other < std::ssize(shape.axes); ++other) {
      if (other != chosen && (count < 0 || counting_column(shape.axes[other]) != count)) continue;
      table_ = table_.with_rows(other, [&](std::size_t above, Table::Rows rows) {
        std::vector<std::size_t> taken(rows.size());
        std::iota(taken.begin(), taken.end(), 0);
        if (above == parent && rows.size() > std::max(from, to)) taken = order;
        for (std::size_t& row : taken) row += rows.first;
        return taken;
      });
    }
    return std::move(table_);
  }

  // Returns the column of `n` for the axis of `a[n]`, if `n` stands beside `a`; otherwise -1.
  int counting_column(const Axis& axis) const {
    const bool is_a_name =
        axis.count && axis.count->is(Term::Kind::cell) && axis.count->path.empty();
    return is_a_name && space_.shape->columns[axis.count->column].axis == axis.parent
               ? axis.count->column
               : -1;
  }

  Table shortened() {
    const int column = space_.slots[any_of(sizes_)].column;
    const std::size_t row = random_.below(table_[column].size());
    const auto size = static_cast<std::size_t>(std::max<std::int64_t>(table_[column][row], 1));
    const std::size_t count = random_.one_in(2) ? 1 : any_count(size);
    const auto only = space_.slots[column].is_uniform ? std::nullopt : std::optional(row);
    return after_removal(space_, std::move(table_),
                         {{{column, only}}, {place(count, size), count}});
  }

  Wide at(int slot, std::size_t row) const {
    return value_in(space_.slots[slot], table_[space_.slots[slot].column][row]);
  }

  // Leaves the cell alone unless the slot could be drawn with that value.
  void put(std::size_t row, Wide value) {
    const Slot& about = space_.slots[slot_];
    if (!space_.can_hold(slot_, value)) return;
    table_[about.column][row] = cell_holding(about, value);
  }

  Span allowed_at(std::size_t row) const {
    Narrower narrower(space_, table_);
    for (std::size_t column = 0; column < narrower.known.size(); ++column)
      narrower.known[column].assign(table_[static_cast<int>(column)].size(), true);
    const int column = space_.slots[slot_].column;
    narrower.known[column][row] = false;
    return narrower.narrow_cell(slot_, row, space_.usual(slot_, space_.bounds[slot_]),
                                space_.uses[column]);
  }

  Wide any_number() {
    const int slot = any_of(numbers_);
    return at(slot, random_.below(table_[space_.slots[slot].column].size()));
  }

  Wide any_constant() {
    const std::vector<std::int64_t>& known = space_.vocabulary.numbers;
    return known.empty() || random_.one_in(2) ? static_cast<Wide>(random_.below(4)) : any_of(known);
  }

  // Answers change where one value meets another, or a constant, or a bound.
  Wide landmark(std::size_t row, Span span) {
    const Wide other = any_number();
    switch (random_.below(12)) {
      case 0: return at(slot_, row);
      case 1: return span.least + any_constant();
      case 2: return span.most - any_constant();
      case 3: return any_constant();
      case 4: return row > 0 ? at(slot_, row - 1) : -other;
      case 5: return random_.one_in(2) ? other + any_number() : std::abs(other - any_number());
      case 6: return other * (random_.one_in(2) ? any_number() : 2 + random_.below(3));
      case 7: return other / (random_.one_in(2) ? 2 : std::max<Wide>(any_number(), 1));
      case 8: {
        const Table::Cells& cells = table_[space_.slots[any_of(numbers_)].column];
        const std::size_t count = random_.one_in(2) ? cells.size() : any_count(cells.size());
        const std::int64_t* first = cells.data() + random_.below(cells.size() - count + 1);
        return std::accumulate(first, first + count, Wide{0});
      }
      case 9: return span.least + (span.most - span.least + 1) * random_.fraction();
      default: return other;
    }
  }

  Wide value_for(std::size_t row) {
    const Slot& about = space_.slots[slot_];
    if (!about.choices.empty() && !random_.one_in(3)) return value_in(about, any_of(about.choices));
    const Span span = allowed_at(row);
    if (span.is_empty()) return at(slot_, row);
    const Wide preferred =
        std::floor(landmark(row, span)) + (random_.one_in(2) ? 0 : random_.between(-1, 1));
    return span.nearest(span.least < 0 && random_.one_in(4) ? -preferred : preferred);
  }

  // Some other run of the input, or a word.
  std::vector<Wide> any_phrase() {
    const std::vector<std::string> words = space_.words_for(slot_);
    if (!words.empty() && random_.one_in(2)) {
      const std::string& word = any_of(words);
      return {word.begin(), word.end()};
    }
    const int slot = any_of(values_);
    const std::size_t length = table_[space_.slots[slot].column].size();
    std::vector<Wide> phrase(any_count(length));
    std::size_t row = place(phrase.size(), length);
    for (Wide& value : phrase) value = at(slot, row++);
    return phrase;
  }

  void change_run() {
    std::vector<Wide> run(any_count(rows_.size()));
    std::size_t first = place(run.size(), rows_.size());
    for (std::size_t i = 0; i < run.size(); ++i) run[i] = at(slot_, rows_[first + i]);
    const std::vector<Wide> phrase = any_phrase();
    switch (random_.below(9)) {
      case 0: std::ranges::reverse(run); break;
      case 1: std::ranges::sort(run); break;
      case 2: std::swap(run.front(), run.back()); break;
      case 3: std::ranges::fill(run, value_for(rows_[first])); break;
      case 4: std::iota(run.begin(), run.end(), value_for(rows_[first])); break;
      case 5:
      case 6:
        for (std::size_t i = 0; i < run.size(); ++i) run[i] = phrase[i % phrase.size()];
        break;
      default:
        run = phrase;
        run.resize(std::min(run.size(), rows_.size()));
        first = place(run.size(), rows_.size());
    }
    for (std::size_t i = 0; i < run.size(); ++i) put(rows_[first + i], run[i]);
  }

  const Space& space_;
  Table table_;
  Random& random_;
  std::vector<int> numbers_;  // the slots that have cells
  std::vector<int> sizes_;    // and of those, the ones that can change
  std::vector<int> values_;
  std::vector<int> strings_;  // the slots of their lengths
  std::vector<int> lists_;    // the axes that have rows
  int slot_ = 0;
  std::vector<std::size_t> rows_;
};

template <typename Change>
std::optional<Table> first_legal(const Space& space, const Table& table, const Change& change) {
  for (int tries = 0; tries < tries_at_an_edit; ++tries) {
    Table changed = change();
    if (changed != table && !first_rule_violation(changed, space.rules)) return changed;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Table> edited(const Space& space, const Table& table, Random& random) {
  return first_legal(space, table, [&] { return Editor(space, table, random).edit(); });
}

std::optional<Table> respelled(const Space& space, const Table& table, Random& random) {
  if (!Editor(space, table, random).has_strings()) return std::nullopt;
  return first_legal(space, table, [&] { return Editor(space, table, random).respell(); });
}

std::optional<Table> nudged(const Space& space, const Table& table, std::int64_t gap,
                            Random& random) {
  return first_legal(space, table, [&] { return Editor(space, table, random).nudge(gap); });
}

int first_different_column(const Table& one, const Table& other) {
  for (int column = 0; column < std::ssize(one.shape().columns); ++column) {
    if (one[column] != other[column]) return column;
  }
  return -1;
}

std::optional<Table> between(const Space& space, const Table& from, const Table& to,
                             Stride stride) {
  std::optional<Table> found;
  for (int column = 0; column < std::ssize(space.shape->columns); ++column) {
    if (from[column].size() != to[column].size()) return std::nullopt;
    for (std::size_t row = 0; row < from[column].size(); ++row) {
      const auto [low, high] = std::minmax(from[column][row], to[column][row]);
      if (low == high) continue;
      const int slot = space.slot_at(from, column, row);
      const Slot& about = space.slots[slot];
      if (found || about.is_real || about.is_size) return std::nullopt;
      const std::int64_t next = from[column][row] == low ? low + 1 : high - 1;
      std::int64_t middle = stride == Stride::halfway ? std::midpoint(low, high) : next;
      if (!about.choices.empty()) {
        const auto first = std::ranges::lower_bound(about.choices, low);
        const auto gap = std::ranges::lower_bound(about.choices, high) - first;
        middle = gap < 2 ? low : first[gap / 2];
      }
      if (middle == low || middle == high || !space.can_hold(slot, middle)) return std::nullopt;
      found.emplace(from)[column][row] = middle;
    }
  }
  return found && !first_rule_violation(*found, space.rules) ? found : std::nullopt;
}

}  // namespace judge
