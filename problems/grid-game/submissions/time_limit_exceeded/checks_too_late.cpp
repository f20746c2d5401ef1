// Asks whether a move is legal only after searching it, so it visits all 16! orders of the cells.
#include <string>
#include <vector>

using namespace std;

class GridGame {
 public:
  int winningMoves(vector<string> grid) {
    int wins = 0;
    for (int i = 0; i < 16; i++) {
      const int r = i / 4, c = i % 4;
      if (grid[r][c] == 'X') continue;
      grid[r][c] = 'X';
      if (winningMoves(grid) == 0 && standsAlone(grid, r, c)) wins++;
      grid[r][c] = '.';
    }
    return wins;
  }

 private:
  static bool standsAlone(const vector<string>& grid, int r, int c) {
    return (r == 0 || grid[r - 1][c] == '.') && (r == 3 || grid[r + 1][c] == '.') &&
           (c == 0 || grid[r][c - 1] == '.') && (c == 3 || grid[r][c + 1] == '.');
  }
};
