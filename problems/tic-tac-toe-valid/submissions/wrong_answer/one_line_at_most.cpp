// Refuses two lines of X, though the last move can complete both.
#include <string>
#include <vector>

using namespace std;

class TicTacToe {
 public:
  bool isValid(vector<char>& board) {
    int balance = 0, linesOfX = 0;
    for (char cell : board) balance += cell == 'X' ? 1 : -1;
    for (const char* line : {"012", "345", "678", "036", "147", "258", "048", "246"}) {
      const string marks = {board[line[0] - '0'], board[line[1] - '0'], board[line[2] - '0']};
      if (marks == "OOO") return false;
      linesOfX += marks == "XXX";
    }
    return balance == 1 && linesOfX <= 1;
  }
};
