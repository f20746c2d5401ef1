// Wins if it can, blocks if it must, and else takes the centre, a corner or a side. A fork beats
// it.
#include <iostream>
#include <string>

using namespace std;

// An empty cell that completes a line of the player, or -1.
int completing(const string& board, char player) {
  for (string line : {"012", "345", "678", "036", "147", "258", "048", "246"}) {
    int own = 0, empty = -1;
    for (char digit : line) {
      own += board[digit - '0'] == player;
      if (board[digit - '0'] == '.') empty = digit - '0';
    }
    if (own == 2 && empty >= 0) return empty;
  }
  return -1;
}

int main() {
  for (string me, board; cin >> me && me != "end" && cin >> board;) {
    int cell = completing(board, me[0]);
    if (cell < 0) cell = completing(board, me == "X" ? 'O' : 'X');
    for (int liked : {4, 0, 2, 6, 8, 1, 3, 5, 7}) {
      if (cell < 0 && board[liked] == '.') cell = liked;
    }
    cout << cell + 1 << endl;
  }
}
