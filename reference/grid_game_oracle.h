#pragma once

#include <map>
#include <string>

namespace oracle {

// The grid game on a board of any size. A position is its cells, row after row, each X or a dot.
class GridGame {
 public:
  explicit GridGame(int columns) : columns_(columns) {}

  bool is_legal(const std::string& cells) const;

  // Marks each empty cell in turn, and plays on wherever the whole board is still legal.
  int winning_moves(const std::string& cells);

 private:
  int columns_;
  std::map<std::string, int> known_;
};

// For rows too long to search: values each move's result afresh by the Sprague-Grundy theorem,
// and assumes no period. Takes quadratic time.
int winning_moves_in_long_row(const std::string& row);

}  // namespace oracle
