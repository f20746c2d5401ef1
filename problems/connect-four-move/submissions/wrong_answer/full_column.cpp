// Drops a piece on top of a full column.
#include <set>
#include <utility>
#include <vector>

using namespace std;

int winningColumn(vector<vector<int>> board, int player) {
  set<pair<int, int>> own;
  vector<int> height(7);
  for (int x = 0; x < 7; x++) {
    for (int y = 0; y < 6 && board[5 - y][x] != 0; y++) {
      height[x]++;
      if (board[5 - y][x] == player) own.insert({x, y});
    }
  }
  for (int x = 0; x < 7; x++) {
    for (auto [dx, dy] : {pair{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
      int run = 0;
      for (int i = -3; i <= 3; i++) {
        run = i == 0 || own.count({x + i * dx, height[x] + i * dy}) ? run + 1 : 0;
        if (run == 4) return x;
      }
    }
  }
  return -1;
}
