// Extends two marks that lie side by side, and never fills the gap between two.
#include <vector>

using namespace std;

class TicTacToe {
 public:
  bool canWin(vector<vector<char>>& b, char player) {
    const auto extends = [&](char first, char middle, char last) {
      return middle == player &&
             ((first == player && last == ' ') || (first == ' ' && last == player));
    };
    for (int i = 0; i < 3; i++) {
      if (extends(b[i][0], b[i][1], b[i][2]) || extends(b[0][i], b[1][i], b[2][i])) return true;
    }
    return extends(b[0][0], b[1][1], b[2][2]) || extends(b[0][2], b[1][1], b[2][0]);
  }
};
