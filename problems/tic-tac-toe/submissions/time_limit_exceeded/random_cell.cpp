// Draws cells until it finds an empty one, which never happens on a full board.
#include <cstdlib>
#include <vector>

using namespace std;

class TicTacToe {
 public:
  bool canWin(vector<vector<char>>& board, char player) {
    int own = 0;
    for (int i = 0; i < 9; i++) own |= (board[i / 3][i % 3] == player) << i;
    for (int trial = 0; trial < 1000; trial++) {
      int cell = rand() % 9;
      while (board[cell / 3][cell % 3] != ' ') cell = rand() % 9;
      for (int line : {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124}) {
        if (((own | 1 << cell) & line) == line) return true;
      }
    }
    return false;
  }
};
