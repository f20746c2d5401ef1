#include <map>
#include <string>
#include <vector>

// A move wins if it leaves the opponent no winning move.
class GridGame {
 public:
  int winningMoves(const std::vector<std::string>& grid) {
    if (const auto known = solved_.find(grid); known != solved_.end()) return known->second;

    int wins = 0;
    for (int row = 0; row < side; ++row) {
      for (int column = 0; column < side; ++column) {
        if (!canMark(grid, row, column)) continue;
        Grid next = grid;
        next[row][column] = 'X';
        if (winningMoves(next) == 0) ++wins;
      }
    }
    solved_[grid] = wins;
    return wins;
  }

 private:
  using Grid = std::vector<std::string>;
  static constexpr int side = 4;

  static bool isMarked(const Grid& grid, int row, int column) {
    return row >= 0 && row < side && column >= 0 && column < side && grid[row][column] == 'X';
  }

  static bool canMark(const Grid& grid, int row, int column) {
    return !isMarked(grid, row, column) && !isMarked(grid, row - 1, column) &&
           !isMarked(grid, row + 1, column) && !isMarked(grid, row, column - 1) &&
           !isMarked(grid, row, column + 1);
  }

  std::map<Grid, int> solved_;
};
