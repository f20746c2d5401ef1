// generator SEED SIZE: a board with no line of four, on which one is then drawn two times in three.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

using Board = std::vector<std::vector<int>>;

struct Direction {
  int down;
  int right;
};

constexpr Direction directions[] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

// SplitMix64, so that a seed gives the same board with every standard library.
struct Random {
  std::uint64_t state;

  int between(int low, int high) {
    std::uint64_t bits = state += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return low + static_cast<int>((bits ^ bits >> 31) % (high - low + 1));
  }
};

static bool ends_line(const Board& board, int row, int column, int player) {
  return std::ranges::any_of(directions, [&](Direction direction) {
    for (int step = 1; step < 4; ++step) {
      const int r = row - step * direction.down;
      const int c = column - step * direction.right;
      if (r < 0 || c < 0 || c >= std::ssize(board[r]) || board[r][c] != player) return false;
    }
    return true;
  });
}

static Board undecided_board(Random& random, int rows, int columns) {
  Board board(rows, std::vector<int>(columns));
  const int percent_filled = random.between(20, 100);
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      if (random.between(1, 100) > percent_filled) continue;
      const int player = random.between(1, 2);
      if (!ends_line(board, row, column, player)) board[row][column] = player;
    }
  }
  return board;
}

static void draw_line(Random& random, Board& board, int player) {
  const auto [down, right] = directions[random.between(0, 3)];
  const int last_row = static_cast<int>(board.size()) - 1;
  const int last_column = static_cast<int>(board[0].size()) - 1;
  const int row = random.between(0, last_row - 3 * down);
  const int column = random.between(right < 0 ? 3 : 0, last_column - (right > 0 ? 3 : 0));
  for (int step = 0; step < 4; ++step) board[row + step * down][column + step * right] = player;
}

int main(int argc, char** argv) {
  if (argc != 3) {
    std::cerr << "usage: generator SEED SIZE\n";
    return 2;
  }
  Random random{std::stoull(argv[1])};
  const int size = std::clamp(std::stoi(argv[2]), 1, 100);
  const int longest = 4 + std::max(size / 3, 496 * size * size * size / 1'000'000);
  const int other = random.between(0, 2) == 0 ? longest : random.between(4, longest);
  const bool wide = random.between(0, 1) == 0;

  Board board = undecided_board(random, wide ? other : longest, wide ? longest : other);
  if (const int winner = random.between(0, 2); winner != 0) draw_line(random, board, winner);

  std::cout << board.size() << '\n';
  for (const auto& row : board) {
    std::cout << row.size();
    char separator = '\n';
    for (const int cell : row) {
      std::cout << separator << cell;
      separator = ' ';
    }
    std::cout << '\n';
  }
}
