#include "search/draw/space.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace judge {
namespace {

// These stand in for bounds that no rule states. They are modest, because the reference of such a
// problem was seldom written for extremes.
constexpr Wide default_magnitude = 1000;
constexpr Wide default_length = 50;
constexpr Wide default_nested_length = 12;

template <typename T>
constexpr Span span_of_type{std::numeric_limits<T>::lowest(), std::numeric_limits<T>::max()};

}  // namespace

bool Space::must_differ(int slot) const {
  return std::ranges::any_of(collections, [&](const Collection& each) {
    return each.rule->kind == Rule::Kind::distinct && each.slots == std::vector{slot};
  });
}

std::vector<int> Space::slots_in(int column) const {
  std::vector<int> found;
  for (auto slot = static_cast<int>(shape->columns.size()); slot < std::ssize(slots); ++slot) {
    if (slots[slot].column == column) found.push_back(slot);
  }
  std::ranges::sort(found, {}, [&](int slot) { return slots[slot].position; });
  found.push_back(column);
  return found;
}

int Space::slot_at(const Table& table, int column, std::size_t row) const {
  const int axis = shape->columns[column].axis;
  for (auto slot = std::ssize(shape->columns); slot < std::ssize(slots); ++slot) {
    if (slots[slot].column != column) continue;
    const std::size_t first = table.rows_under(axis, table.parent_row(axis, row)).first;
    if (first + slots[slot].position == row) return static_cast<int>(slot);
  }
  return column;
}

std::vector<std::size_t> Space::rows_of(int slot, const Table& table) const {
  const int column = slots[slot].column;
  const int axis = column_of(slot).axis;
  std::vector<bool> is_claimed;  // This marks the positions that have a slot of their own.
  for (const Slot& other : slots) {
    if (other.column != column || other.position < 0) continue;
    is_claimed.resize(std::max<std::size_t>(is_claimed.size(), other.position + 1));
    is_claimed[other.position] = true;
  }
  std::vector<std::size_t> rows;
  const std::size_t parents = axis == 0 ? 1 : table.row_count(shape->axes[axis].parent);
  for (std::size_t parent = 0; parent < parents; ++parent) {
    const auto [first, end] = table.rows_under(axis, parent);
    for (std::size_t row = first; row < end; ++row) {
      const std::size_t position = row - first;
      const bool is_own = slot == column ? position >= is_claimed.size() || !is_claimed[position]
                                         : std::cmp_equal(position, slots[slot].position);
      if (is_own && table.is_present(column, row)) rows.push_back(row);
    }
  }
  return rows;
}

Span Space::usual(int slot, Span span) const {
  if (slots[slot].column < 0) return span;
  const Column& column = column_of(slot);
  if (slots[slot].is_size && span.most == boundless) {
    const bool is_nested =
        !is_lone(slot) || (column.measures > shape->test_axis && !column.name.empty() &&
                           shape->columns[slot + 1].measures >= 0);
    span.least = std::max<Wide>(span.least, 0);
    span.most = span.least + (is_nested ? default_nested_length : default_length);
  }
  if (span.least == -boundless)
    span.least = std::min(-default_magnitude, span.most - default_magnitude);
  if (span.most == boundless)
    span.most = std::max(default_magnitude, span.least + default_magnitude);
  if (column.scalar == Scalar::real) return span & span_of_type<double>;
  return span &
         (column.scalar == Scalar::int32 ? span_of_type<std::int32_t> : span_of_type<std::int64_t>);
}

Wide Space::units_in_one(int slot) const {
  constexpr int most_digits_of_a_double = 17;
  if (slots[slot].decimals.most > most_digits_of_a_double) return boundless;
  Wide units = 1;
  for (int i = 0; i < slots[slot].decimals.most; ++i) units *= 10;
  return units;
}

Wide Space::rounded(int slot, Wide value, Span allowed) const {
  if (!slots[slot].is_real || !slots[slot].choices.empty()) return value;
  const Span span = usual(slot, bounds[slot]);
  const Wide size = std::max(-span.least, span.most);
  if (value == span.least || value == span.most || size > 1e15L || size < 1e-6L) return value;
  const auto units_for = [&](Wide steps) {
    Wide units = 1;
    while (size * units * 10 <= steps && units < units_in_one(slot)) units *= 10;
    return units;
  };
  const auto in_units = [](Wide count, Wide units) -> Wide {
    return static_cast<double>(count) / static_cast<double>(units) + 0.0;
  };
  // A value that misses a short decimal only by rounding error, as 1 - 0.7 misses 0.3, becomes that
  // decimal.
  const Wide coarse = units_for(1e8L);
  const Wide plain = in_units(std::round(value * coarse), coarse);
  if (std::abs(plain - value) <= size * 1e-15L) return plain;
  const Wide fine = units_for(1e13L);
  const Wide count = std::round(value * fine);
  for (const Wide near : {count, count - 1, count + 1}) {
    if (allowed.has(in_units(near, fine))) return in_units(near, fine);
  }
  return allowed.is_point() || units_in_one(slot) != boundless ? in_units(count, fine) : value;
}

Wide Space::capacity(int slot, Span span) const {
  if (span.is_empty()) return 0;
  const std::vector<std::int64_t>& choices = slots[slot].choices;
  if (!choices.empty())
    return std::ranges::count_if(choices, [&](std::int64_t cell) {
      return span.has(slots[slot].is_real ? std::bit_cast<double>(cell) : static_cast<Wide>(cell));
    });
  return slots[slot].is_real && !span.is_point() ? boundless : span.most - span.least + 1;
}

bool Space::can_hold(int slot, Wide value) const {
  const Slot& about = slots[slot];
  const Column& column = column_of(slot);
  if (!usual(slot, bounds[slot]).has(value) || (!about.is_real && value != std::floor(value)))
    return false;
  if (column.scalar == Scalar::character && value <= ' ' &&
      !shape->find(column.name)->may_hold_blanks)
    return false;
  return about.choices.empty() || std::ranges::count(about.choices, cell_holding(about, value)) > 0;
}

std::vector<std::string> Space::words_for(int slot) const {
  std::vector<std::string> words;
  if (column_of(slot).scalar != Scalar::character) return words;
  std::ranges::copy_if(vocabulary.words, std::back_inserter(words), [&](const std::string& word) {
    return std::ranges::all_of(word, [&](unsigned char c) { return can_hold(slot, c); });
  });
  return words;
}

std::string Space::name_of(int slot) const {
  const Column& column = column_of(slot);
  const Name* name = shape->find(column.name);
  if (name == nullptr) return "a repeat";
  std::string text = column.name;
  for (int level = name->first_column(); level < slots[slot].column; ++level) text += "[]";
  if (slots[slot].position >= 0) text.insert(text.size() - 1, std::to_string(slots[slot].position));
  return text;
}

}  // namespace judge
