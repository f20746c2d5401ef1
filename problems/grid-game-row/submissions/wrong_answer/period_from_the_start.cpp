// Assumes that the values repeat from the very start. A few short gaps break the pattern.
#include <cstddef>
#include <iostream>
#include <string>
#include <vector>

using namespace std;

int value(size_t gap) { return gap < 3 ? 0 : "7481120311033224455933011302110453"[gap % 34] - '0'; }

int main() {
  string row;
  cin >> row;
  row = "." + row + ".X";
  vector<size_t> gaps;
  int all = 0;
  for (size_t from = 0; from < row.size(); from += gaps.back() + 1) {
    gaps.push_back(row.find('X', from) - from);
    all ^= value(gaps.back());
  }
  int answer = 0;
  for (size_t gap : gaps) {
    for (size_t i = 1; i + 1 < gap; i++)
      answer += (value(i) ^ value(gap - 1 - i)) == (all ^ value(gap));
  }
  cout << answer << '\n';
}
