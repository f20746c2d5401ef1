#include <cstddef>
#include <string>
#include <vector>

std::string validate(const std::vector<std::string>& grid) {
  for (std::size_t row = 0; row < grid.size(); ++row) {
    for (std::size_t column = 0; column < grid[row].size(); ++column) {
      if (grid[row][column] != 'X') continue;
      const bool left = column > 0 && grid[row][column - 1] == 'X';
      const bool above = row > 0 && grid[row - 1][column] == 'X';
      if (left || above) {
        return "the X at grid[" + std::to_string(row) + "][" + std::to_string(column) +
               "] touches the X " + (left ? "to its left" : "above it");
      }
    }
  }
  return "";
}
