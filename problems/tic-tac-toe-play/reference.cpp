// A move is safe if it leaves the opponent no way to force a win.
#include <algorithm>
#include <iostream>
#include <string>

static bool hasLine(const std::string& board, char player) {
  const auto owns = [&](int first, int step) {
    return board[first] == player && board[first + step] == player &&
           board[first + 2 * step] == player;
  };
  return owns(0, 1) || owns(3, 1) || owns(6, 1) || owns(0, 3) || owns(1, 3) || owns(2, 3) ||
         owns(0, 4) || owns(2, 2);
}

// The best that the player can force by marking the cell: 1 is a win, 0 a draw, -1 a loss.
static int outcome(std::string board, char player, int cell) {
  board[cell] = player;
  if (hasLine(board, player)) return 1;
  if (board.find('.') == std::string::npos) return 0;

  const char opponent = player == 'X' ? 'O' : 'X';
  int worst = 1;
  for (int reply = 0; reply < 9 && worst > -1; ++reply) {
    if (board[reply] == '.') worst = std::min(worst, -outcome(board, opponent, reply));
  }
  return worst;
}

int main() {
  std::string mark;
  std::string board;
  while (std::cin >> mark && mark != "end" && std::cin >> board) {
    for (int cell = 0; cell < 9; ++cell) {
      if (board[cell] == '.' && outcome(board, mark[0], cell) >= 0) {
        std::cout << cell + 1 << '\n' << std::flush;
        break;
      }
    }
  }
  return 0;
}
