#include "grid_game_oracle.h"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <vector>

namespace oracle {
namespace {

// The value of a run of empty cells that has a mark at each end.
int gap_value(int gap) {
  static std::vector<int> values;
  while (std::ssize(values) <= gap) {
    const int length = static_cast<int>(values.size());
    std::vector<int> options;
    for (int left = 1; left + 1 < length; ++left) {
      options.push_back(values[left] ^ values[length - left - 1]);
    }
    int value = 0;
    while (std::ranges::count(options, value) > 0) ++value;
    values.push_back(value);
  }
  return values[gap];
}

// An end of the row acts like an empty cell with a mark beyond it.
int row_value(const std::string& row) {
  int value = 0;
  int gap = 1;
  for (const char cell : row) {
    if (cell == 'X') value ^= gap_value(gap);
    gap = cell == 'X' ? 0 : gap + 1;
  }
  return value ^ gap_value(gap + 1);
}

}  // namespace

bool GridGame::is_legal(const std::string& cells) const {
  for (int a = 0; a < std::ssize(cells); ++a) {
    if (cells[a] != 'X') continue;
    for (int b = 0; b < a; ++b) {
      const int distance = a / columns_ - b / columns_ + std::abs(a % columns_ - b % columns_);
      if (cells[b] == 'X' && distance == 1) return false;
    }
  }
  return true;
}

int GridGame::winning_moves(const std::string& cells) {
  if (known_.contains(cells)) return known_.at(cells);
  int count = 0;
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    std::string next = cells;
    next[cell] = 'X';
    if (next != cells && is_legal(next) && winning_moves(next) == 0) ++count;
  }
  known_.emplace(cells, count);
  return count;
}

int winning_moves_in_long_row(const std::string& row) {
  int count = 0;
  for (std::size_t cell = 0; cell < row.size(); ++cell) {
    std::string next = row;
    next[cell] = 'X';
    if (next != row && next.find("XX") == std::string::npos && row_value(next) == 0) ++count;
  }
  return count;
}

}  // namespace oracle
