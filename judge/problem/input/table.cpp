#include "problem/input/table.h"

#include <algorithm>
#include <bit>

#include "problem/calls.h"
#include "problem/tree.h"

namespace judge {
namespace {

Table table_of_calls(const Shape& shape, const Values& calls) {
  Table table(shape);
  const Name& selector = shape.names[0];
  table.add_length(selector.axes[0], calls.size() - 1);
  for (const Value& call : calls) {
    const std::size_t method = method_named(*shape.methods, method_in(call));
    if (method > 0) table[selector.column].push_back(static_cast<std::int64_t>(method) - 1);
    const std::vector<int>& own = shape.method_names[method];
    for (int i = 1; i < std::ssize(shape.names); ++i) {
      const Name& name = shape.names[i];
      if (const auto found = std::ranges::find(own, i); found != own.end()) {
        table.add_value(name.first_column(), call.items().at(found - own.begin() + 1));
      } else if (method > 0 && name.base != 0) {
        name.axes.empty() ? table[name.column].push_back(0) : table.add_length(name.axes[0], 0);
      }
    }
  }
  return table;
}

Values calls_in(const Table& table) {
  const Shape& shape = table.shape();
  Values calls;
  const auto add = [&](std::size_t method, std::size_t row) {
    Values call{{shape.methods->at(method).name}};
    for (const int name : shape.method_names[method]) {
      call.push_back(table.value_at(shape.names[name].first_column(), row));
    }
    calls.push_back({std::move(call)});
  };
  add(0, 0);
  for (const std::int64_t line : table[shape.names[0].column]) add(line + 1, calls.size() - 1);
  return calls;
}

}  // namespace

Table::Table(const Shape& shape, Text text)
    : shape_(&shape),
      text_(text),
      cells_(shape.columns.size()),
      bytes_(shape.columns.size()),
      spellings_(shape.columns.size()),
      starts_(shape.axes.size(), {0}) {
  starts_[0].push_back(1);
}

std::size_t Table::cell_count() const {
  std::size_t count = 0;
  for (const Cells& column : cells_) count += column.size();
  return count;
}

Table::Rows Table::rows_within(int axis, int outer, std::size_t outer_row) const {
  if (axis == outer) return {outer_row, outer_row + 1};
  const Rows parents = rows_within(shape_->axes[axis].parent, outer, outer_row);
  return {starts_[axis][parents.first], starts_[axis][parents.end]};
}

std::size_t Table::parent_row(int axis, std::size_t row) const {
  return std::ranges::upper_bound(starts_[axis], row) - starts_[axis].begin() - 1;
}

bool Table::is_taken(const Column& column, std::size_t row) const {
  const int selectors_axis = shape_->columns[column.selector].axis;
  for (int axis = column.axis; axis != selectors_axis; axis = shape_->axes[axis].parent) {
    row = parent_row(axis, row);
  }
  return (column.lines >> cells_[column.selector][row] & 1) != 0;
}

void Table::add_length(int axis, std::size_t length) {
  cells_[shape_->axes[axis].length].push_back(static_cast<std::int64_t>(length));
  starts_[axis].push_back(starts_[axis].back() + length);
}

void Table::add_text(int column, std::string_view text) {
  add_length(shape_->columns[column].measures, text.size());
  if (text_ == Text::as_bytes) {
    bytes_[column + 1].append(text);
    return;
  }
  for (const unsigned char c : text) cells_[column + 1].push_back(c);
}

void Table::measure(int axis) {
  std::vector<std::size_t>& starts = starts_[axis];
  starts.resize(1);
  for (const std::int64_t length : cells_[shape_->axes[axis].length]) {
    starts.push_back(starts.back() + length);
  }
}

// A name's columns follow each other, so the items of a sequence are in the next one.
Value Table::value_at(int column, std::size_t row) const {
  const Column& about = shape_->columns[column];
  if (about.measures < 0) return scalar_in(about.scalar, cell_at(column, row));
  const auto [first, end] = rows_under(about.measures, row);
  if (shape_->axes[about.measures].kind == Axis::Kind::text) {
    if (text_ == Text::as_bytes) return {bytes_[column + 1].substr(first, end - first)};
    const std::int64_t* characters = cells_[column + 1].data();
    return {std::string(characters + first, characters + end)};
  }
  if (const Type tree{.kind = shape_->axes[about.measures].nodes}; tree.has_trees()) {
    const auto part = [&, from = first, to = end](int of) {
      return std::span(cells_[of]).subspan(from, to - from);
    };
    return {levels_of(tree, ranked_tree(tree, part(column + 1), part(column + 2)))};
  }
  Values items;
  items.reserve(end - first);
  for (std::size_t item = first; item < end; ++item) items.push_back(value_at(column + 1, item));
  return {std::move(items)};
}

void Table::add_value(int column, const Value& value) {
  const int axis = shape_->columns[column].measures;
  if (axis < 0) return cells_[column].push_back(cell_of(value));
  if (value.is<std::string>()) return add_text(column, value.as<std::string>());
  if (const Type tree{.kind = shape_->axes[axis].nodes}; tree.has_trees()) {
    const TreeVertices vertices = vertices_of(tree, value.items());
    const std::vector<std::size_t> places = places_of(tree, vertices);
    const std::size_t first = row_count(axis);
    add_length(axis, vertices.size());
    Cells& depths = cells_[column + 2];
    depths.resize(row_count(axis));
    cells_[column + 1].resize(row_count(axis));
    for (std::size_t i = 0; i < vertices.size(); ++i) {
      cells_[column + 1][first + places[i]] = vertices[i].value;
      if (i > 0) depths[first + places[i]] = depths[first + places[vertices[i].parent]] + 1;
    }
    return;
  }
  add_length(axis, value.items().size());
  for (const Value& item : value.items()) add_value(column + 1, item);
}

Table::Spelling& Table::spelling_for(int column, std::size_t row) {
  if (spellings_[column].size() <= row) spellings_[column].resize(row + 1);
  return spellings_[column][row];
}

void Table::pad_decimals(int column, std::size_t row, int decimals) {
  spelling_for(column, row).decimals = decimals;
}

void Table::keep_spelling(int column, std::size_t row, std::string_view written) {
  if (spelling_at(column, row) == written) return;
  pad_decimals(column, row, decimals_in(written));
  if (spelling_at(column, row) == written) return;
  spellings_[column][row].text = written;
  spellings_[column][row].cell = cells_[column][row];
}

const std::string* Table::own_text(int column, std::size_t row) const {
  if (row >= spellings_[column].size()) return nullptr;
  const Spelling& spelling = spellings_[column][row];
  return !spelling.text.empty() && spelling.cell == cells_[column][row] ? &spelling.text : nullptr;
}

std::string Table::spelling_at(int column, std::size_t row) const {
  if (const std::string* text = own_text(column, row)) return *text;
  std::string text = fixed_digits(std::bit_cast<double>(cells_[column][row]));
  if (row >= spellings_[column].size()) return text;
  const int written = decimals_in(text);
  if (const int wanted = spellings_[column][row].decimals; wanted > written) {
    text.append(written == 0 ? "." : "").append(wanted - written, '0');
  }
  return text;
}

Number Table::real_at(int column, std::size_t row) const {
  if (const std::string* text = own_text(column, row)) return Number::of_decimal(*text);
  return Number::of_double(std::bit_cast<double>(cells_[column][row]));
}

void Table::copy_rows(const Table& from, int axis, Rows rows) {
  for (int column = 0; column < std::ssize(cells_); ++column) {
    const Column& about = shape_->columns[column];
    if (about.axis != axis) continue;
    const std::int64_t* cells = from[column].data();
    if (about.measures < 0) {
      const std::vector<Spelling>& spelled = from.spellings_[column];
      for (std::size_t row = rows.first; row < std::min(rows.end, spelled.size()); ++row) {
        spelling_for(column, cells_[column].size() + row - rows.first) = spelled[row];
      }
      cells_[column].insert(cells_[column].end(), cells + rows.first, cells + rows.end);
      continue;
    }
    for (std::size_t row = rows.first; row < rows.end; ++row)
      add_length(about.measures, cells[row]);
    const std::vector<std::size_t>& starts = from.starts_[about.measures];
    copy_rows(from, about.measures, {starts[rows.first], starts[rows.end]});
  }
}

Table Table::with_rows(int axis, const Choice& choose) const {
  Table copy(*shape_);
  for (int column = 0; column < std::ssize(cells_); ++column) {
    const Column& about = shape_->columns[column];
    if (about.measures == axis || shape_->holds(axis, about.axis)) continue;
    copy[column] = cells_[column];
    copy.spellings_[column] = spellings_[column];
    if (about.measures >= 0) copy.measure(about.measures);
  }
  for (std::size_t parent = 0; parent < row_count(shape_->axes[axis].parent); ++parent) {
    const std::vector<std::size_t> rows = choose(parent, rows_under(axis, parent));
    copy.add_length(axis, rows.size());
    for (std::size_t first = 0, end = 0; first < rows.size(); first = end) {
      while (end < rows.size() && rows[end] == rows[first] + (end - first)) ++end;
      copy.copy_rows(*this, axis, {rows[first], rows[end - 1] + 1});
    }
  }
  return copy;
}

Table Table::one_test(std::size_t test) const {
  return with_rows(shape_->test_axis, [&](std::size_t, Rows) { return std::vector{test}; });
}

void Table::add_tests(const Table& other) {
  const int axis = shape_->test_axis;
  const std::size_t count = row_count(axis) + other.row_count(axis);
  copy_rows(other, axis, {0, other.row_count(axis)});
  cells_[shape_->axes[axis].length] = {static_cast<std::int64_t>(count)};
  measure(axis);
}

std::int64_t cell_of(const Value& scalar) {
  if (scalar.is<bool>()) return scalar.as<bool>() ? 1 : 0;
  if (scalar.is<char>()) return static_cast<unsigned char>(scalar.as<char>());
  if (scalar.is<double>()) return std::bit_cast<std::int64_t>(scalar.as<double>());
  return scalar.as<std::int64_t>();
}

Value scalar_in(Scalar scalar, std::int64_t cell) {
  if (scalar == Scalar::boolean) return {cell != 0};
  if (scalar == Scalar::character) return {static_cast<char>(cell)};
  if (scalar == Scalar::real) return {std::bit_cast<double>(cell)};
  return {cell};
}

Table table_of(const Shape& shape, const Values& arguments) {
  if (shape.methods) return table_of_calls(shape, arguments.at(0).items());
  Table table(shape);
  for (std::size_t i = 0; i < shape.names.size(); ++i) {
    table.add_value(shape.names[i].first_column(), arguments.at(i));
  }
  return table;
}

Values arguments_in(const Table& table) {
  if (table.shape().methods) return {Value{calls_in(table)}};
  Values arguments;
  for (const Name& name : table.shape().names) {
    arguments.push_back(table.value_at(name.first_column(), 0));
  }
  return arguments;
}

}  // namespace judge
