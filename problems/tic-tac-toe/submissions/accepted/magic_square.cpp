// In a magic square, three different cells form a line exactly when they add up to 15.
#include <vector>

using namespace std;

class Solution {
 public:
  bool canWin(vector<vector<char>>& board, char player) {
    const int magic[3][3] = {{2, 7, 6}, {9, 5, 1}, {4, 3, 8}};
    vector<int> own, blank;
    for (int r = 0; r < 3; r++) {
      for (int c = 0; c < 3; c++) {
        if (board[r][c] == player) own.push_back(magic[r][c]);
        if (board[r][c] == ' ') blank.push_back(magic[r][c]);
      }
    }
    for (int a : own) {
      for (int b : own) {
        for (int c : blank) {
          if (a < b && a + b + c == 15) return true;
        }
      }
    }
    return false;
  }
};
