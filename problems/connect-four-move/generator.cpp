// generator SEED SIZE: drops SIZE + 2 random pieces, less those that overflow or would make a line.
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

#include "lines.h"

int main(int argc, char** argv) {
  if (argc != 3) {
    std::cerr << "usage: generator SEED SIZE\n";
    return 2;
  }
  // A linear congruential generator, so that a seed gives the same board everywhere.
  std::uint64_t state = std::stoull(argv[1]);
  const auto below = [&state](int bound) {
    state = state * 6364136223846793005 + 1442695040888963407;
    return static_cast<int>((state >> 33) % bound);
  };

  std::vector<std::vector<int>> board(6, std::vector<int>(7));
  for (int drops = std::stoi(argv[2]) + 2; drops > 0; --drops) {
    const int column = below(7);
    const int row = landing_row(board, column);
    if (row < 0) continue;
    board[row][column] = 1 + below(2);
    if (has_four(board, board[row][column])) board[row][column] = 0;
  }

  std::cout << "6\n";
  for (const auto& row : board) {
    std::cout << "7\n";
    for (int column = 0; column < 7; ++column)
      std::cout << row[column] << (column < 6 ? ' ' : '\n');
  }
  std::cout << 1 + below(2) << '\n';
}
