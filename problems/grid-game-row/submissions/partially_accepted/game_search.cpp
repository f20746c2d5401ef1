// Plays out every game, which is fast enough for the first group alone: 20 points.
#include <cstddef>
#include <iostream>
#include <string>

using namespace std;

int winningMoves(string& row) {
  int wins = 0;
  for (size_t i = 1; i + 1 < row.size(); i++) {
    if (row[i - 1] == 'X' || row[i] == 'X' || row[i + 1] == 'X') continue;
    row[i] = 'X';
    wins += winningMoves(row) == 0;
    row[i] = '.';
  }
  return wins;
}

int main() {
  string row;
  cin >> row;
  row = "." + row + ".";
  cout << winningMoves(row) << '\n';
}
