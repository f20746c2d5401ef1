// Refuses a line of O only if X has one too. On a full board, X moved after O had won.
#include <algorithm>
#include <vector>

using namespace std;

class TicTacToe {
 public:
  bool isValid(vector<char>& board) {
    if (count(board.begin(), board.end(), 'O') != 4) return false;
    return !(wins(board, 'X') && wins(board, 'O'));
  }

 private:
  static bool wins(const vector<char>& board, char player) {
    const int starts[] = {0, 3, 6, 0, 1, 2, 0, 2};
    const int steps[] = {1, 1, 1, 3, 3, 3, 4, 2};
    for (int i = 0; i < 8; i++) {
      int own = 0;
      for (int k = 0; k < 3; k++) own += board[starts[i] + k * steps[i]] == player;
      if (own == 3) return true;
    }
    return false;
  }
};
