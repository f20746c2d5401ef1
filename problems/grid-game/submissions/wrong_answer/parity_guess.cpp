// Guesses that a move wins if it leaves an even number of open cells.
#include <cstdlib>
#include <string>
#include <vector>

using namespace std;

class GridGame {
 public:
  int winningMoves(vector<string> grid) {
    vector<int> open;
    for (int a = 0; a < 16; a++) {
      bool blocked = false;
      for (int b = 0; b < 16; b++) blocked |= grid[b / 4][b % 4] == 'X' && touches(a, b);
      if (!blocked) open.push_back(a);
    }
    int wins = 0;
    for (int a : open) {
      int left = 0;
      for (int b : open) left += !touches(a, b);
      wins += left % 2 == 0;
    }
    return wins;
  }

 private:
  static bool touches(int a, int b) { return abs(a / 4 - b / 4) + abs(a % 4 - b % 4) <= 1; }
};
