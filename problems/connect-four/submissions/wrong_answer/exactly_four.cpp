// Measures each whole run of pieces and wants exactly four, so five in a row do not count.
#include <utility>
#include <vector>

using namespace std;

class ConnectFour {
 public:
  int winner(vector<vector<int>>& board) {
    const int height = static_cast<int>(board.size()), width = static_cast<int>(board[0].size());
    const auto at = [&](int y, int x) {
      return y >= 0 && y < height && x >= 0 && x < width ? board[y][x] : 0;
    };
    for (auto [dy, dx] : {pair{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
      for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
          if (at(y, x) == 0 || at(y - dy, x - dx) == at(y, x)) continue;
          int run = 1;
          while (at(y + run * dy, x + run * dx) == at(y, x)) run++;
          if (run == 4) return at(y, x);
        }
      }
    }
    return 0;
  }
};
