// Lets a mark block all eight cells around it.
#include <algorithm>
#include <string>
#include <vector>

using namespace std;

class GridGame {
 public:
  int winningMoves(vector<string>& grid) {
    int wins = 0;
    for (int r = 0; r < 4; r++) {
      for (int c = 0; c < 4; c++) {
        if (blocked(grid, r, c)) continue;
        grid[r][c] = 'X';
        wins += winningMoves(grid) == 0;
        grid[r][c] = '.';
      }
    }
    return wins;
  }

 private:
  static bool blocked(const vector<string>& grid, int r, int c) {
    for (int i = max(r - 1, 0); i <= min(r + 1, 3); i++) {
      for (int j = max(c - 1, 0); j <= min(c + 1, 3); j++) {
        if (grid[i][j] == 'X') return true;
      }
    }
    return false;
  }
};
