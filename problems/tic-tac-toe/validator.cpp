#include <string>
#include <vector>

std::string validate(const std::vector<std::vector<char>>& board, char /*player*/) {
  for (const char mark : {'X', 'O'}) {
    const auto owns = [&](int row, int column) { return board[row][column] == mark; };
    const std::string fault = std::string(1, mark) + " has already completed ";
    for (int i = 0; i < 3; ++i) {
      if (owns(i, 0) && owns(i, 1) && owns(i, 2)) return fault + "row " + std::to_string(i);
      if (owns(0, i) && owns(1, i) && owns(2, i)) return fault + "column " + std::to_string(i);
    }
    if (owns(1, 1) && ((owns(0, 0) && owns(2, 2)) || (owns(0, 2) && owns(2, 0)))) {
      return fault + "a diagonal";
    }
  }
  return "";
}
