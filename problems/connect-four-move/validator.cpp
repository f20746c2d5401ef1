#include <string>
#include <vector>

#include "lines.h"

std::string validate(const std::vector<std::vector<int>>& board, int /*player*/) {
  for (int row = 0; row < 5; ++row) {
    for (int column = 0; column < 7; ++column) {
      if (board[row][column] != 0 && board[row + 1][column] == 0) {
        return "the piece at board[" + std::to_string(row) + "][" + std::to_string(column) +
               "] lies above an empty cell";
      }
    }
  }
  for (const int player : {1, 2}) {
    if (has_four(board, player)) {
      return "player " + std::to_string(player) + " already has four in a line";
    }
  }
  return "";
}
