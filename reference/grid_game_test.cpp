#include <gtest/gtest.h>

#include <random>

#include "all_strings.h"
#include "grid_game_oracle.h"
#include "problem_code.h"

// NOLINTBEGIN(bugprone-suspicious-include)
namespace grid_game {
#include "grid-game/reference.cpp"
#include "grid-game/validator.cpp"
}  // namespace grid_game

namespace grid_game_row {
#include "grid-game-row/reference.cpp"
}  // namespace grid_game_row
// NOLINTEND(bugprone-suspicious-include)

namespace {

using testing::PrintToString;

std::vector<std::string> grid_of(const std::string& cells) {
  return {cells.substr(0, 4), cells.substr(4, 4), cells.substr(8, 4), cells.substr(12, 4)};
}

testing::AssertionResult row_reference_gives(const std::string& row, int expected) {
  const std::string got = output_of(grid_game_row::main, row + '\n');
  if (got == std::to_string(expected) + '\n') return testing::AssertionSuccess();
  return testing::AssertionFailure()
         << "row " << row << ": expected " << expected << ", got " << got;
}

TEST(GridGame, ReferenceMatchesTheOracleOnEveryLegalBoard) {
  oracle::GridGame game(4);
  std::map<int, int> boards_by_answer;
  int boards = 0;
  for (const std::string& cells : all_strings(".X", 16)) {
    if (!game.is_legal(cells)) continue;
    const auto grid = grid_of(cells);
    const int answer = grid_game::GridGame().winningMoves(grid);
    ASSERT_EQ(answer, game.winning_moves(cells)) << "grid " << PrintToString(grid);
    ++boards_by_answer[answer];
    ++boards;
  }
  EXPECT_EQ(boards, 1234);
  const std::map<int, int> published = {{0, 514}, {1, 224}, {2, 160}, {3, 128}, {4, 64}, {5, 56},
                                        {6, 64},  {7, 8},   {11, 4},  {12, 8},  {13, 4}};
  EXPECT_EQ(boards_by_answer, published);
}

TEST(GridGame, ValidatorAcceptsExactlyTheLegalBoards) {
  const oracle::GridGame game(4);
  for (const std::string& cells : all_strings(".X", 16)) {
    const auto grid = grid_of(cells);
    ASSERT_EQ(grid_game::validate(grid).empty(), game.is_legal(cells))
        << "grid " << PrintToString(grid);
  }
}

TEST(GridGameRow, ReferenceMatchesGameSearchOnEveryRowOfUpTo16Cells) {
  int rows = 0;
  for (int length = 1; length <= 16; ++length) {
    oracle::GridGame game(length);
    for (const std::string& row : all_strings(".X", length)) {
      if (!game.is_legal(row)) continue;
      ASSERT_TRUE(row_reference_gives(row, game.winning_moves(row)));
      ++rows;
    }
  }
  EXPECT_EQ(rows, 6762);
}

// A period that holds this far holds for ever, by the periodicity theorem for octal games.
TEST(GridGameRow, ReferenceMatchesTheOracleOnEmptyRowsOfUpTo300Cells) {
  for (std::string row = "."; row.size() <= 300; row += '.') {
    ASSERT_TRUE(row_reference_gives(row, oracle::winning_moves_in_long_row(row)));
  }
}

TEST(GridGameRow, ReferenceMatchesTheOracleOnRandomRows) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 200; ++trial) {
    std::string row(1 + random() % 400, '.');
    const std::size_t spacing = 1 + random() % 200;
    for (std::size_t cell = random() % spacing; cell < row.size(); cell += 2 + random() % spacing) {
      row[cell] = 'X';
    }
    ASSERT_TRUE(row_reference_gives(row, oracle::winning_moves_in_long_row(row)));
  }
}

}  // namespace
