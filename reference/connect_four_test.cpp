#include <gtest/gtest.h>

#include <random>

#include "connect_four_oracle.h"
#include "problem_code.h"

// NOLINTBEGIN(bugprone-suspicious-include)
namespace connect_four {
#include "connect-four/reference.cpp"
#include "connect-four/validator.cpp"
}  // namespace connect_four

namespace connect_four_move {
#include "connect-four-move/checker.cpp"
#include "connect-four-move/reference.cpp"
#include "connect-four-move/validator.cpp"
}  // namespace connect_four_move
// NOLINTEND(bugprone-suspicious-include)

namespace {

using oracle::Board;
using testing::PrintToString;

// The distributions of <random> differ between libraries, and its engines do not.
int between(std::mt19937& random, int low, int high) {
  return low + static_cast<int>(random() % (high - low + 1));
}

Board empty_board(int rows, int columns) {
  return {static_cast<std::size_t>(rows), std::vector<int>(columns)};
}

std::vector<Board> scattered_boards() {
  std::mt19937 random(1);
  std::vector<Board> boards;
  while (boards.size() < 5000) {
    const int rows = between(random, 4, 12);
    const int columns = between(random, 4, 12);
    const int percent_filled = between(random, 20, 100);
    for (auto& row : boards.emplace_back(empty_board(rows, columns))) {
      for (int& cell : row) {
        if (between(random, 1, 100) <= percent_filled) cell = between(random, 1, 2);
      }
    }
  }
  return boards;
}

// Upright boards on which nobody has won, from empty to nearly full.
std::vector<Board> boards_in_play() {
  std::mt19937 random(2);
  std::vector<Board> boards;
  for (int game = 0; game < 60; ++game) {
    boards.push_back(empty_board(6, 7));
    for (int attempt = 0; attempt < 80; ++attempt) {
      Board next = boards.back();
      const int column = between(random, 0, 6);
      if (oracle::drop(next, column, between(random, 1, 2)) && oracle::winners(next).empty()) {
        boards.push_back(next);
      }
    }
  }
  return boards;
}

std::set<int> right_answers(const Board& board, int player) {
  const std::set<int> columns = oracle::winning_columns(board, player);
  return columns.empty() ? std::set{-1} : columns;
}

TEST(ConnectFour, ReferenceMatchesTheOracleOnRandomBoards) {
  std::array<int, 3> boards_by_winner = {};
  for (const Board& board : scattered_boards()) {
    const std::set<int> winners = oracle::winners(board);
    if (winners.size() == 2) continue;
    const int expected = winners.empty() ? 0 : *winners.begin();
    ASSERT_EQ(connect_four::ConnectFour().winner(board), expected)
        << "board " << PrintToString(board);
    ++boards_by_winner.at(expected);
  }
  for (const int boards : boards_by_winner) EXPECT_GT(boards, 500);
}

TEST(ConnectFour, ValidatorRefusesExactlyTheBoardsWithTwoWinners) {
  for (const Board& board : scattered_boards()) {
    ASSERT_EQ(connect_four::validate(board).empty(), oracle::winners(board).size() < 2)
        << "board " << PrintToString(board);
  }
}

TEST(ConnectFourMove, ReferenceNamesAWinningColumnOnRandomBoards) {
  std::set<int> answers_seen;
  for (const Board& board : boards_in_play()) {
    for (const int player : {1, 2}) {
      const int answer = connect_four_move::ConnectFour().winningColumn(board, player);
      ASSERT_TRUE(right_answers(board, player).contains(answer))
          << "board " << PrintToString(board) << ", player " << player << ", got " << answer;
      answers_seen.insert(answer);
    }
  }
  EXPECT_EQ(answers_seen, (std::set{-1, 0, 1, 2, 3, 4, 5, 6}));
}

TEST(ConnectFourMove, CheckerAcceptsExactlyTheRightAnswers) {
  for (const Board& board : boards_in_play()) {
    for (const int player : {1, 2}) {
      const std::set<int> right = right_answers(board, player);
      for (int got = -2; got <= 7; ++got) {
        ASSERT_EQ(connect_four_move::check(board, player, got, *right.begin()).empty(),
                  right.contains(got))
            << "board " << PrintToString(board) << ", player " << player << ", got " << got;
      }
    }
  }
}

TEST(ConnectFourMove, ValidatorRefusesExactlyFloatingPiecesAndFinishedGames) {
  std::mt19937 random(3);
  for (Board board : boards_in_play()) {
    const int row = between(random, 0, 5);
    const int column = between(random, 0, 6);
    board[row][column] = between(random, 1, 2);
    const bool floats = row < 5 && board[row + 1][column] == 0;
    ASSERT_EQ(connect_four_move::validate(board, 1).empty(),
              !floats && oracle::winners(board).empty())
        << "board " << PrintToString(board);
  }
}

}  // namespace
