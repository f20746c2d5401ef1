// Keeps seven bits to a column, the top one spare, and names the rightmost winning column.
#include <cstdint>
#include <vector>

using namespace std;

class ConnectFour {
 public:
  int winningColumn(vector<vector<int>>& board, int player) {
    uint64_t own = 0;
    int height[7] = {};
    for (int c = 0; c < 7; c++) {
      for (int r = 5; r >= 0 && board[r][c] != 0; r--, height[c]++) {
        if (board[r][c] == player) own |= bit(c, height[c]);
      }
    }
    for (int c = 6; c >= 0; c--) {
      if (height[c] == 6) continue;
      const uint64_t after = own | bit(c, height[c]);
      for (int step : {1, 6, 7, 8}) {
        const uint64_t pairs = after & after >> step;
        if (pairs & pairs >> 2 * step) return c;
      }
    }
    return -1;
  }

 private:
  static uint64_t bit(int column, int height) { return uint64_t{1} << (7 * column + height); }
};
