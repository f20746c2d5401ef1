// Counts the marks, and forgets that a line ends the game.
#include <algorithm>
#include <vector>

using namespace std;

bool isValid(vector<char> board) { return count(board.begin(), board.end(), 'X') == 5; }
