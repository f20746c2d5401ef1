// Counts two marks in a line without asking whether the third cell is empty.
#include <vector>

using namespace std;

bool canWin(vector<vector<char>> board, char player) {
  int falling = 0, rising = 0;
  for (int i = 0; i < 3; i++) {
    int row = 0, column = 0;
    for (int j = 0; j < 3; j++) {
      row += board[i][j] == player;
      column += board[j][i] == player;
    }
    if (row == 2 || column == 2) return true;
    falling += board[i][i] == player;
    rising += board[i][2 - i] == player;
  }
  return falling == 2 || rising == 2;
}
