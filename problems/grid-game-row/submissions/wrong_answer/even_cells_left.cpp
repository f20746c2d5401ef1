// Guesses that a move wins if it leaves an even number of cells that can be marked.
#include <cstddef>
#include <iostream>
#include <string>
#include <vector>

using namespace std;

int main() {
  string row;
  cin >> row;
  row = "." + row + ".";
  vector<int> open(row.size());
  int total = 0, wins = 0;
  for (size_t i = 1; i + 1 < row.size(); i++) total += open[i] = row.substr(i - 1, 3) == "...";
  for (size_t i = 1; i + 1 < row.size(); i++) {
    wins += open[i] && (total - open[i - 1] - 1 - open[i + 1]) % 2 == 0;
  }
  cout << wins << '\n';
}
