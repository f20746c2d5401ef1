// Names the column of any empty cell that completes a line, even if the piece would fall past it.
#include <utility>
#include <vector>

using namespace std;

int winningColumn(vector<vector<int>> board, int player) {
  for (int cell = 0; cell < 42; cell++) {
    if (board[cell / 7][cell % 7] != 0) continue;
    for (auto [dr, dc] : {pair{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
      int length = 1;
      for (int sign : {1, -1}) {
        for (int r = cell / 7 + sign * dr, c = cell % 7 + sign * dc;
             r >= 0 && r < 6 && c >= 0 && c < 7 && board[r][c] == player;
             r += sign * dr, c += sign * dc) {
          length++;
        }
      }
      if (length >= 4) return cell % 7;
    }
  }
  return -1;
}
