// Tries each empty cell, and looks only at the lines through it.
class TicTacToe {
  public boolean canWin(char[][] board, char player) {
    for (int r = 0; r < 3; r++) {
      for (int c = 0; c < 3; c++) {
        if (board[r][c] == ' ' && completes(board, player, r, c)) return true;
      }
    }
    return false;
  }

  private static boolean completes(char[][] board, char player, int r, int c) {
    boolean row = true;
    boolean column = true;
    boolean falling = r == c;
    boolean rising = r + c == 2;
    for (int step = 1; step <= 2; step++) {
      int i = (r + step) % 3;
      row &= board[r][(c + step) % 3] == player;
      column &= board[i][c] == player;
      falling &= board[i][i] == player;
      rising &= board[i][2 - i] == player;
    }
    return row || column || falling || rising;
  }
}
