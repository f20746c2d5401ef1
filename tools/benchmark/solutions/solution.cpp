// GridGame as a contestant would write it, with a main for the tools that need one.
#include <bits/stdc++.h>
using namespace std;

class GridGame {
 public:
  int winningMoves(const vector<string>& grid) {
    int open = 0xFFFF;
    for (int cell = 0; cell < 16; cell++) {
      if (grid[cell / 4][cell % 4] == 'X') open = afterMarking(open, cell);
    }
    return wins(open);
  }

 private:
  static int afterMarking(int open, int cell) {
    int bit = 1 << cell;
    return open & ~(bit | bit << 4 | bit >> 4 | (bit & 0x7777) << 1 | (bit & 0xEEEE) >> 1);
  }

  int wins(int open) {
    if (known.count(open)) return known[open];
    int count = 0;
    for (int cell = 0; cell < 16; cell++) {
      if ((open >> cell & 1) && wins(afterMarking(open, cell)) == 0) count++;
    }
    return known[open] = count;
  }

  map<int, int> known;
};

int main() {
  int rows;
  cin >> rows;
  vector<string> grid(rows);
  for (string& row : grid) cin >> row;
  cout << GridGame().winningMoves(grid) << endl;
}
