// Flattens the board, so a line may run off one side and come back on the other.
#include <cstddef>
#include <vector>

using namespace std;

class ConnectFour {
 public:
  int winner(vector<vector<int>>& board) {
    vector<int> flat;
    for (const auto& row : board) flat.insert(flat.end(), row.begin(), row.end());
    const size_t width = board[0].size();
    for (size_t step : {size_t{1}, width - 1, width, width + 1}) {
      for (size_t i = 0; i + 3 * step < flat.size(); i++) {
        const int common = flat[i] & flat[i + step] & flat[i + 2 * step] & flat[i + 3 * step];
        if (common != 0) return common;
      }
    }
    return 0;
  }
};
