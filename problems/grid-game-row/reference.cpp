// The cells that can be marked form stretches, and a move in one stretch leaves the others as they
// are. By the Sprague-Grundy theorem, a move wins if the values of the stretches then XOR to 0.
#include <algorithm>
#include <cstddef>
#include <iostream>
#include <set>
#include <string>
#include <vector>

// From this length on, the values repeat with this period.
constexpr int periodic_from = 52;
constexpr int period = 34;

static std::vector<int> stretchesOf(const std::string& row) {
  const std::string padded = '.' + row + '.';
  std::vector<int> stretches = {0};
  for (std::size_t cell = 0; cell < row.size(); ++cell) {
    if (padded.compare(cell, 3, "...") == 0) {
      ++stretches.back();
    } else if (stretches.back() > 0) {
      stretches.push_back(0);
    }
  }
  return stretches;
}

// A mark takes its cell and both neighbours out of the stretch.
static int valueAfterMove(const std::vector<int>& values, int length, int cell) {
  return values[std::max(cell - 1, 0)] ^ values[std::max(length - cell - 2, 0)];
}

// A stretch's value is the least number that no move in it leads to.
static std::vector<int> valuesUpTo(int longest) {
  std::vector<int> values(longest + 1);
  for (int length = 1; length <= longest; ++length) {
    if (length >= periodic_from + period) {
      values[length] = values[length - period];
      continue;
    }
    std::set<int> reached;
    for (int cell = 0; cell < length; ++cell) reached.insert(valueAfterMove(values, length, cell));
    while (reached.contains(values[length])) ++values[length];
  }
  return values;
}

int main() {
  std::string row;
  std::cin >> row;
  const std::vector<int> stretches = stretchesOf(row);
  const std::vector<int> values = valuesUpTo(static_cast<int>(row.size()));

  int total = 0;
  for (const int length : stretches) total ^= values[length];

  int wins = 0;
  for (const int length : stretches) {
    const int others = total ^ values[length];
    for (int cell = 0; cell < length; ++cell) {
      if (valueAfterMove(values, length, cell) == others) ++wins;
    }
  }
  std::cout << wins << '\n';
  return 0;
}
