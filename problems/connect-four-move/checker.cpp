#include <string>
#include <vector>

#include "lines.h"

std::string check(const std::vector<std::vector<int>>& board, int player, int got, int expected) {
  if (expected == -1) return got == -1 ? "" : "no column wins, so the answer is -1";
  if (got == -1) return "column " + std::to_string(expected) + " wins";

  const std::string column = "column " + std::to_string(got);
  if (got < 0 || got > 6) return "there is no " + column;
  const int row = landing_row(board, got);
  if (row < 0) return column + " is full";

  auto after = board;
  after[row][got] = player;
  if (has_four(after, player)) return "";
  return "a piece in " + column + " lands in row " + std::to_string(row) + " and makes no line";
}
