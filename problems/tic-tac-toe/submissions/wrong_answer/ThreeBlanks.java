// Takes any three equal cells for a win, three blanks included.
class TicTacToe {
  public boolean canWin(char[][] board, char player) {
    for (char[] row : board) {
      for (int c = 0; c < 3; c++) {
        if (row[c] != ' ') continue;
        row[c] = player;
        boolean won = hasEqualLine(board);
        row[c] = ' ';
        if (won) return true;
      }
    }
    return false;
  }

  private static boolean hasEqualLine(char[][] b) {
    for (int i = 0; i < 3; i++) {
      if (same(b[i][0], b[i][1], b[i][2]) || same(b[0][i], b[1][i], b[2][i])) return true;
    }
    return same(b[0][0], b[1][1], b[2][2]) || same(b[0][2], b[1][1], b[2][0]);
  }

  private static boolean same(char a, char b, char c) {
    return a == b && b == c;
  }
}
