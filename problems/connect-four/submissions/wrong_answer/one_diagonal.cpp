// Forgets the diagonal that rises to the right.
#include <cstddef>
#include <vector>

using namespace std;

int winner(vector<vector<int>>& b) {
  for (size_t r = 0; r < b.size(); r++) {
    for (size_t c = 0; c < b[r].size(); c++) {
      const int p = b[r][c];
      if (p == 0) continue;
      const bool across = c + 3 < b[r].size(), down = r + 3 < b.size();
      if (across && b[r][c + 1] == p && b[r][c + 2] == p && b[r][c + 3] == p) return p;
      if (down && b[r + 1][c] == p && b[r + 2][c] == p && b[r + 3][c] == p) return p;
      if (across && down && b[r + 1][c + 1] == p && b[r + 2][c + 2] == p && b[r + 3][c + 3] == p) {
        return p;
      }
    }
  }
  return 0;
}
