#pragma once

#include <set>
#include <vector>

namespace oracle {

using Board = std::vector<std::vector<int>>;

// The players who have four in a line. Spells out every row, column and diagonal as text.
std::set<int> winners(const Board& board);

// Lets a piece fall down the column. Returns false, and changes nothing, if the column is full.
bool drop(Board& board, int column, int player);

std::set<int> winning_columns(const Board& board, int player);

}  // namespace oracle
