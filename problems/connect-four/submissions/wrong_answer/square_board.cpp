// Uses one size for rows and columns, so it sees only a square part of the board.
#include <algorithm>
#include <vector>

using namespace std;

class ConnectFour {
 public:
  int winner(vector<vector<int>>& board) {
    const int n = static_cast<int>(min(board.size(), board[0].size()));
    const int dr[] = {0, 1, 1, 1}, dc[] = {1, 0, 1, -1};
    for (int cell = 0; cell < n * n; cell++) {
      const int player = board[cell / n][cell % n];
      for (int d = 0; d < 4 && player != 0; d++) {
        int length = 0;
        for (int r = cell / n, c = cell % n; r < n && c >= 0 && c < n && board[r][c] == player;
             r += dr[d], c += dc[d]) {
          length++;
        }
        if (length >= 4) return player;
      }
    }
    return 0;
  }
};
