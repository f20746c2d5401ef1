#include <string>
#include <vector>

// One more mark completes a line if the line holds two of the player's marks and a blank.
class TicTacToe {
 public:
  bool canWin(const std::vector<std::vector<char>>& board, char player) {
    for (const std::string& line : linesOf(board)) {
      int own = 0;
      int blank = 0;
      for (const char cell : line) {
        if (cell == player) ++own;
        if (cell == ' ') ++blank;
      }
      if (own == 2 && blank == 1) return true;
    }
    return false;
  }

 private:
  static std::vector<std::string> linesOf(const std::vector<std::vector<char>>& board) {
    std::vector<std::string> lines;
    for (int i = 0; i < 3; ++i) {
      lines.push_back({board[i][0], board[i][1], board[i][2]});
      lines.push_back({board[0][i], board[1][i], board[2][i]});
    }
    lines.push_back({board[0][0], board[1][1], board[2][2]});
    lines.push_back({board[0][2], board[1][1], board[2][0]});
    return lines;
  }
};
