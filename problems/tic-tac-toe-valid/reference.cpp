#include <algorithm>
#include <vector>

// X makes five of the nine moves, the last among them, so a line of O would have ended the game
// early. Lines of X never rule a board out: five marks form at most two, which share a cell, and X
// can leave that cell for last.
class TicTacToe {
 public:
  bool isValid(const std::vector<char>& board) {
    return std::count(board.begin(), board.end(), 'X') == 5 && !hasLine(board, 'O');
  }

 private:
  static bool hasLine(const std::vector<char>& board, char player) {
    const auto owns = [&](int row, int column) { return board[3 * row + column] == player; };
    for (int i = 0; i < 3; ++i) {
      if (owns(i, 0) && owns(i, 1) && owns(i, 2)) return true;
      if (owns(0, i) && owns(1, i) && owns(2, i)) return true;
    }
    return owns(1, 1) && ((owns(0, 0) && owns(2, 2)) || (owns(0, 2) && owns(2, 0)));
  }
};
