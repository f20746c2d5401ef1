// Extends three in a row, and never fills a gap inside a line.
#include <vector>

using namespace std;

int winningColumn(vector<vector<int>> board, int player) {
  for (int column = 0; column < 7; column++) {
    int row = 0;
    if (board[row][column] != 0) continue;
    while (row < 5 && board[row + 1][column] == 0) row++;
    for (int direction = 0; direction < 9; direction++) {
      int own = 0;
      for (int i = 1; i <= 3; i++) {
        const int r = row + i * (direction / 3 - 1), c = column + i * (direction % 3 - 1);
        own += r >= 0 && r < 6 && c >= 0 && c < 7 && board[r][c] == player;
      }
      if (own == 3) return column;
    }
  }
  return -1;
}
