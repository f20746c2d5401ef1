// Solves all 3^9 boards backwards before play begins, and always takes the best move.
#include <iostream>
#include <string>
#include <vector>

using namespace std;

int main() {
  // Indexed by the mover's cells, then the other player's. A move only ever raises mine | theirs.
  vector<vector<signed char>> score(512, vector<signed char>(512)), choice = score;
  for (int taken = 511; taken >= 0; taken--) {
    for (int mine = 0; mine <= taken; mine++) {
      if (mine & ~taken) continue;
      const int theirs = taken ^ mine;
      int best = taken == 511 ? 0 : -2;
      for (int cell = 0; cell < 9; cell++) {
        if ((taken >> cell & 1) || -score[theirs][mine | 1 << cell] <= best) continue;
        best = -score[theirs][mine | 1 << cell];
        choice[mine][theirs] = static_cast<signed char>(cell);
      }
      for (int line : {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124}) {
        if ((theirs & line) == line) best = -1;
      }
      score[mine][theirs] = static_cast<signed char>(best);
    }
  }

  for (string mark, board; cin >> mark && mark != "end" && cin >> board;) {
    int marks[2] = {0, 0};
    for (int i = 0; i < 9; i++) marks[board[i] != mark[0]] |= (board[i] != '.') << i;
    cout << choice[marks[0]][marks[1]] + 1 << endl;
  }
}
