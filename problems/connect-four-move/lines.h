#pragma once

#include <utility>
#include <vector>

// Whether the player has four in a line anywhere on the 6 by 7 board.
inline bool has_four(const std::vector<std::vector<int>>& board, int player) {
  const auto owns = [&](int row, int column) {
    return row < 6 && column >= 0 && column < 7 && board[row][column] == player;
  };
  for (int cell = 0; cell < 6 * 7; ++cell) {
    for (const auto& [down, right] : {std::pair{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
      int length = 0;
      while (owns(cell / 7 + length * down, cell % 7 + length * right)) ++length;
      if (length >= 4) return true;
    }
  }
  return false;
}

// The row in which a piece dropped into the column comes to rest, or -1 if the column is full.
inline int landing_row(const std::vector<std::vector<int>>& board, int column) {
  int row = -1;
  while (row < 5 && board[row + 1][column] == 0) ++row;
  return row;
}
