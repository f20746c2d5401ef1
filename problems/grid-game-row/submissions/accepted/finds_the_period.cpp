// Works out the first 400 values, finds their period, and treats stretches of one length together.
#include <algorithm>
#include <bit>
#include <iostream>
#include <map>
#include <sstream>
#include <string>
#include <vector>

using namespace std;

int main() {
  // A gap of n empty cells between two marks splits into gaps of a and b, where a + b = n - 1.
  vector<int> value(400);
  for (int n = 3; n < 400; n++) {
    unsigned seen = 0;
    for (int a = 1; a < n - 1; a++) seen |= 1U << (value[a] ^ value[n - 1 - a]);
    value[n] = countr_one(seen);
  }
  int period = 1;
  while (!equal(value.begin() + 200, value.end(), value.begin() + 200 - period)) period++;
  const auto valueOf = [&](int n) { return value[n < 200 ? n : 200 + (n - 200) % period]; };

  string row, gap;
  cin >> row;
  map<int, int> gaps;
  int total = 0;
  for (istringstream cells("." + row + "."); getline(cells, gap, 'X');) {
    const int n = static_cast<int>(gap.size());
    gaps[n]++;
    total ^= valueOf(n);
  }
  int wins = 0;
  for (auto [n, copies] : gaps) {
    for (int a = 1; a < n - 1; a++) {
      if ((valueOf(a) ^ valueOf(n - 1 - a)) == (total ^ valueOf(n))) wins += copies;
    }
  }
  cout << wins << '\n';
}
