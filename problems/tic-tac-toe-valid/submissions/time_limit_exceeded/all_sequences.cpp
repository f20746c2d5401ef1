// Counts the games among all 9^9 sequences of cells, and only then drops those that repeat a cell.
#include <set>
#include <vector>

using namespace std;

class TicTacToe {
 public:
  bool isValid(vector<char>& board) { return games(board, {}) > 0; }

 private:
  static int games(const vector<char>& board, const vector<int>& moves) {
    if (moves.size() == 9) {
      return set<int>(moves.begin(), moves.end()).size() == 9 && endsIn(board, moves);
    }
    int total = 0;
    for (int cell = 0; cell < 9; cell++) {
      vector<int> longer = moves;
      longer.push_back(cell);
      total += games(board, longer);
    }
    return total;
  }

  static bool endsIn(const vector<char>& board, const vector<int>& moves) {
    int marks[2] = {0, 0};
    for (int turn = 0; turn < 9; turn++) {
      if (board[moves[turn]] != "XO"[turn % 2]) return false;
      marks[turn % 2] |= 1 << moves[turn];
      for (int line : {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124}) {
        if (turn < 8 && (marks[turn % 2] & line) == line) return false;
      }
    }
    return true;
  }
};
