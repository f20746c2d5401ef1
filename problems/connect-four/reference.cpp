#include <vector>

// Every line of four starts at some piece and runs right, down, or down a diagonal.
class ConnectFour {
 public:
  int winner(const std::vector<std::vector<int>>& board) {
    const int rows = static_cast<int>(board.size());
    const int columns = static_cast<int>(board[0].size());

    const auto startsLine = [&](int row, int column, int down, int right) {
      for (int step = 1; step < 4; ++step) {
        const int r = row + step * down;
        const int c = column + step * right;
        if (r >= rows || c < 0 || c >= columns || board[r][c] != board[row][column]) return false;
      }
      return true;
    };

    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < columns; ++column) {
        if (board[row][column] == 0) continue;
        if (startsLine(row, column, 0, 1) || startsLine(row, column, 1, 0) ||
            startsLine(row, column, 1, 1) || startsLine(row, column, 1, -1)) {
          return board[row][column];
        }
      }
    }
    return 0;
  }
};
