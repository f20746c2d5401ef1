#include <string>
#include <utility>
#include <vector>

// Where the player's first line of four starts, or "" if there is none.
static std::string first_line(const std::vector<std::vector<int>>& board, int player) {
  const auto owns = [&](int row, int column) {
    return row < std::ssize(board) && column >= 0 && column < std::ssize(board[row]) &&
           board[row][column] == player;
  };
  for (int row = 0; row < std::ssize(board); ++row) {
    for (int column = 0; column < std::ssize(board[row]); ++column) {
      for (const auto& [down, right] : {std::pair{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
        int length = 0;
        while (length < 4 && owns(row + length * down, column + length * right)) ++length;
        if (length == 4) {
          return "board[" + std::to_string(row) + "][" + std::to_string(column) + "]";
        }
      }
    }
  }
  return "";
}

std::string validate(const std::vector<std::vector<int>>& board) {
  const std::string one = first_line(board, 1);
  const std::string two = first_line(board, 2);
  if (one.empty() || two.empty()) return "";
  return "both players have four in a row: player 1 from " + one + ", player 2 from " + two;
}
