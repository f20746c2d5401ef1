#pragma once

#include <algorithm>
#include <string>
#include <vector>

// Nine cells row by row, each X, O or a dot.
struct Position {
  std::string cells;

  int count(char cell) const {
    return static_cast<int>(std::count(cells.begin(), cells.end(), cell));
  }

  char mover() const { return count('X') == count('O') ? 'X' : 'O'; }

  bool has_line() const {
    constexpr int lines[8][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                 {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
    for (const auto& [a, b, c] : lines) {
      if (cells[a] != '.' && cells[a] == cells[b] && cells[b] == cells[c]) return true;
    }
    return false;
  }

  bool is_over() const { return has_line() || count('.') == 0; }

  Position after(int cell) const {
    Position next = *this;
    next.cells[cell] = mover();
    return next;
  }

  std::vector<Position> successors() const {
    std::vector<Position> next;
    if (is_over()) return next;
    for (int cell = 0; cell < 9; ++cell) {
      if (cells[cell] == '.') next.push_back(after(cell));
    }
    return next;
  }
};
