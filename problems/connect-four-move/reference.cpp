#include <vector>

// A dropped piece wins if, along some line, three of the player's pieces adjoin it.
class ConnectFour {
 public:
  int winningColumn(const std::vector<std::vector<int>>& board, int player) {
    for (int column = 0; column < columns; ++column) {
      int row = rows - 1;
      while (row >= 0 && board[row][column] != 0) --row;
      if (row >= 0 && winsAt(board, player, row, column)) return column;
    }
    return -1;
  }

 private:
  static constexpr int rows = 6;
  static constexpr int columns = 7;

  static bool winsAt(const std::vector<std::vector<int>>& board, int player, int row, int column) {
    const auto owns = [&](int r, int c) {
      return r >= 0 && r < rows && c >= 0 && c < columns && board[r][c] == player;
    };
    const auto run = [&](int down, int right) {
      int steps = 1;
      while (owns(row + steps * down, column + steps * right)) ++steps;
      return steps - 1;
    };
    return run(1, 0) >= 3 || run(0, -1) + run(0, 1) >= 3 || run(-1, -1) + run(1, 1) >= 3 ||
           run(1, -1) + run(-1, 1) >= 3;
  }
};
