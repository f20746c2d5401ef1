// Solves every set of open cells bottom up, as a 16-bit mask.
#include <string>
#include <vector>

using namespace std;

class GridGame {
 public:
  int winningMoves(vector<string> grid) {
    int start = 0xFFFF;
    for (int cell = 0; cell < 16; cell++) {
      if (grid[cell / 4][cell % 4] == 'X') start &= ~closedBy(cell);
    }
    vector<int> wins(start + 1);
    // This step visits the subsets of start in rising order.
    for (int open = 0; open != start;) {
      open = (open - start) & start;
      for (int cell = 0; cell < 16; cell++) {
        if ((open >> cell & 1) && wins[open & ~closedBy(cell)] == 0) wins[open]++;
      }
    }
    return wins[start];
  }

 private:
  static int closedBy(int cell) {
    const int bit = 1 << cell;
    return bit | bit << 4 | bit >> 4 | (bit & 0x7777) << 1 | (bit & 0xEEEE) >> 1;
  }
};
