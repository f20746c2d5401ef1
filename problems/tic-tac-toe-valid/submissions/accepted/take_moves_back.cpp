// Takes moves back one at a time. No position before the last may hold a line.
#include <vector>

using namespace std;

class Solution {
 public:
  bool isValid(vector<char>& board) {
    int x = 0;
    for (int i = 0; i < 9; i++) x |= (board[i] == 'X') << i;
    return canUndo(x, 0777 ^ x, 9);
  }

 private:
  static bool canUndo(int moved, int waited, int moves) {
    if (moves == 0) return true;
    if (hasLine(waited)) return false;
    for (int bit = 1; bit <= moved; bit *= 2) {
      if ((moved & bit) && !hasLine(moved ^ bit) && canUndo(waited, moved ^ bit, moves - 1)) {
        return true;
      }
    }
    return false;
  }

  static bool hasLine(int marks) {
    const int rows = marks & marks >> 1 & marks >> 2 & 0111;
    const int columns = marks & marks >> 3 & marks >> 6;
    return rows || columns || (marks & 0421) == 0421 || (marks & 0124) == 0124;
  }
};
