#include "connect_four_oracle.h"

#include <cstddef>
#include <string>
#include <utility>

namespace oracle {

std::set<int> winners(const Board& board) {
  const std::size_t height = board.size();
  const std::size_t width = board[0].size();
  std::vector<std::string> rows(height);
  std::vector<std::string> columns(width);
  std::vector<std::string> rising(height + width);
  std::vector<std::string> falling(height + width);
  for (std::size_t y = 0; y < height; ++y) {
    for (std::size_t x = 0; x < width; ++x) {
      const char digit = static_cast<char>('0' + board[y][x]);
      rows[y] += digit;
      columns[x] += digit;
      rising[y + x] += digit;
      falling[y + width - x] += digit;
    }
  }

  std::set<int> players;
  for (const auto* lines : {&rows, &columns, &rising, &falling}) {
    for (const std::string& line : *lines) {
      if (line.find("1111") != std::string::npos) players.insert(1);
      if (line.find("2222") != std::string::npos) players.insert(2);
    }
  }
  return players;
}

bool drop(Board& board, int column, int player) {
  if (board[0][column] != 0) return false;
  board[0][column] = player;
  for (std::size_t y = 1; y < board.size() && board[y][column] == 0; ++y) {
    std::swap(board[y - 1][column], board[y][column]);
  }
  return true;
}

std::set<int> winning_columns(const Board& board, int player) {
  std::set<int> columns;
  for (int column = 0; column < std::ssize(board[0]); ++column) {
    Board after = board;
    if (drop(after, column, player) && winners(after).contains(player)) columns.insert(column);
  }
  return columns;
}

}  // namespace oracle
