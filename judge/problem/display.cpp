#include "problem/display.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"
#include "problem/calls.h"
#include "problem/tree.h"

namespace judge {
namespace {

constexpr std::size_t most_rows_shown = 24;
constexpr std::size_t most_columns_shown = 40;
constexpr std::size_t most_line_bytes_shown = 200;

bool is_cell_character(char c) { return c >= ' ' && c <= '~'; }

// Returns the cells of one row, up to one more than are shown. The result is empty if the value
// cannot be a row of a grid.
std::vector<std::string> cells_of(const Value& row) {
  std::vector<std::string> cells;
  if (row.is<std::string>()) {
    const std::string shown = row.as<std::string>().substr(0, most_columns_shown + 1);
    if (!std::ranges::all_of(shown, is_cell_character)) return {};
    for (const char c : shown) cells.emplace_back(1, c);
  } else if (row.is<Values>()) {
    for (const Value& item : row.items()) {
      if (item.is<Values>() || item.is<std::string>()) return {};
      if (cells.size() > most_columns_shown) break;
      cells.push_back(item.is<char>() ? printable_line({&item.as<char>(), 1}) : literal_of(item));
    }
  }
  return cells;
}

std::size_t width_of(const Value& row) {
  return row.is<std::string>() ? row.as<std::string>().size() : row.items().size();
}

std::vector<std::vector<std::string>> board_of(const Value& value) {
  if (!value.is<Values>() || value.items().size() < 2) return {};
  std::vector<std::vector<std::string>> board;
  for (const Value& row : value.items()) {
    if (board.size() == most_rows_shown) break;
    board.push_back(cells_of(row));
    if (board.back().size() < 2 || width_of(row) != width_of(value.items().front())) return {};
  }
  for (auto& row : board) row.resize(std::min(row.size(), most_columns_shown));
  return board;
}

std::string draw_board(const std::vector<std::vector<std::string>>& board, const Value& value) {
  const Value& first_row = value.items().front();
  const bool is_text = first_row.is<std::string>();
  std::size_t width = 1;
  bool has_blank = false;
  for (const auto& row : board) {
    for (const std::string& cell : row) {
      width = std::max(width, cell.size());
      has_blank = has_blank || cell == " ";
    }
  }
  // Bars make blank cells visible.
  const std::string_view edge = has_blank ? "|" : "";
  const std::string_view gap = is_text ? "" : (has_blank ? "|" : " ");
  std::vector<std::string> lines;
  for (std::vector<std::string> row : board) {
    for (std::string& cell : row) cell.insert(0, width - cell.size(), ' ');
    lines.push_back(fmt::format("{}{}{}", edge, join(row, gap), edge));
  }
  const std::size_t columns = width_of(first_row);
  if (value.items().size() > board.size() || columns > board.front().size()) {
    lines.push_back(fmt::format("... the top left of {} x {}", value.items().size(), columns));
  }
  return join(lines, "\n");
}

}  // namespace

Field display_value(std::string label, const Value& value) {
  Field field{.label = std::move(label), .board = board_of(value)};
  field.text = field.board.empty() ? literal_of(value, most_line_bytes_shown)
                                   : draw_board(field.board, value);
  return field;
}

Field display_typed(std::string label, Type type, const Value& value) {
  if (type.kind == Type::Kind::plain) return display_value(std::move(label), value);
  const Values& items = value.items();
  if (type.kind == Type::Kind::calls) {
    std::vector<std::string> lines;
    for (std::size_t i = 0; i < std::min(items.size(), most_rows_shown); ++i) {
      lines.push_back(
          fmt::format("{:>{}}  {}", i + 1, items.size() > 9 ? 2 : 1, call_text(items[i])));
    }
    if (items.size() > lines.size()) lines.push_back(fmt::format("... {} in all", items.size()));
    return {std::move(label), join(lines, "\n")};
  }
  if (type.kind == Type::Kind::results) {
    Values results(items.size());
    std::ranges::transform(items, results.begin(), result_in);
    return {std::move(label), literal_of({std::move(results)}, most_line_bytes_shown)};
  }
  const std::string picture = type.is_node() && type.has_trees() ? draw_tree(type, items) : "";
  return {std::move(label),
          literal_of(value, most_line_bytes_shown) + (picture.empty() ? "" : "\n" + picture)};
}

Field display_text(std::string label, const Blob& text) {
  constexpr std::size_t most_read = 1 << 16;
  const std::string head = text.head(most_read);
  std::vector<std::string> lines;
  bool is_whole = head.size() < most_read;
  for (std::string_view line : split_lines(head)) {
    if (lines.size() == most_rows_shown) {
      is_whole = false;
      break;
    }
    if (line.ends_with('\r')) line.remove_suffix(1);
    lines.push_back(printable(cut(line, most_line_bytes_shown)));
  }
  if (!is_whole) lines.push_back(fmt::format("... {} in all", format_bytes(text.stored_size())));
  return {std::move(label), join(lines, "\n")};
}

}  // namespace judge
