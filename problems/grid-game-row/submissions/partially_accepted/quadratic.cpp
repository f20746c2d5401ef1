// Works out the value of every length from all shorter ones, and misses the period: 50 points.
#include <iostream>
#include <string>
#include <vector>

using namespace std;

int main() {
  string row;
  cin >> row;
  vector<int> gaps = {0};
  for (char cell : "." + row + ".") {
    if (cell == 'X') gaps.push_back(0);
    if (cell == '.') gaps.back()++;
  }

  const int longest = static_cast<int>(row.size()) + 2;
  vector<int> grundy(longest + 1);
  for (int n = 3; n <= longest; n++) {
    vector<bool> seen(2 * n);
    for (int left = 1; left < n - 1; left++) seen[grundy[left] ^ grundy[n - 1 - left]] = true;
    while (seen[grundy[n]]) grundy[n]++;
  }

  int sum = 0, wins = 0;
  for (int n : gaps) sum ^= grundy[n];
  for (int n : gaps) {
    for (int left = 1; left < n - 1; left++) {
      wins += (sum ^ grundy[n] ^ grundy[left] ^ grundy[n - 1 - left]) == 0;
    }
  }
  cout << wins << '\n';
}
