// Passes the board by value, and so copies all of it at each step along each line.
#include <vector>

using namespace std;

class ConnectFour {
 public:
  int winner(vector<vector<int>> board) {
    for (int player = 1; player <= 2; player++) {
      for (int r = 0; r < ssize(board); r++) {
        for (int c = 0; c < ssize(board[r]); c++) {
          if (run(board, player, r, c, 0, 1) >= 4 || run(board, player, r, c, 1, 0) >= 4 ||
              run(board, player, r, c, 1, 1) >= 4 || run(board, player, r, c, 1, -1) >= 4) {
            return player;
          }
        }
      }
    }
    return 0;
  }

 private:
  static int run(vector<vector<int>> board, int player, int r, int c, int dr, int dc) {
    if (r >= ssize(board) || c < 0 || c >= ssize(board[r]) || board[r][c] != player) return 0;
    return 1 + run(board, player, r + dr, c + dc, dr, dc);
  }
};
