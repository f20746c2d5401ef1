// Shifts the mask by one bit, so the end of a row blocks the start of the next.
#include <string>
#include <vector>

using namespace std;

class GridGame {
 public:
  int winningMoves(vector<string> grid) {
    int marks = 0;
    for (int i = 0; i < 16; i++) marks |= (grid[i / 4][i % 4] == 'X') << i;
    return wins(marks);
  }

 private:
  static int wins(int marks) {
    const int blocked = marks | marks << 1 | marks >> 1 | marks << 4 | marks >> 4;
    int total = 0;
    for (int i = 0; i < 16; i++) {
      if (!(blocked >> i & 1) && wins(marks | 1 << i) == 0) total++;
    }
    return total;
  }
};
