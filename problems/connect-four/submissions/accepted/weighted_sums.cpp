// Reads four cells as a number in base 3: 1111 is 40, and 2222 is 80.
#include <vector>

using namespace std;

class ConnectFour {
 public:
  int winner(vector<vector<int>>& board) {
    // An empty column after each row and three empty rows below keep every window in one array.
    const int width = static_cast<int>(board[0].size()) + 1;
    vector<int> cells;
    for (const auto& row : board) {
      cells.insert(cells.end(), row.begin(), row.end());
      cells.push_back(0);
    }
    const int count = static_cast<int>(cells.size());
    cells.resize(count + 3 * (width + 1));

    for (int step : {1, width - 1, width, width + 1}) {
      for (int i = 0; i < count; i++) {
        const int sum =
            cells[i] + 3 * cells[i + step] + 9 * cells[i + 2 * step] + 27 * cells[i + 3 * step];
        if (sum == 40 || sum == 80) return sum / 40;
      }
    }
    return 0;
  }
};
