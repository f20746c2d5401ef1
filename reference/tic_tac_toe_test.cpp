#include <gtest/gtest.h>

#include "all_strings.h"
#include "problem_code.h"
#include "tic_tac_toe_oracle.h"

// NOLINTBEGIN(bugprone-suspicious-include)
namespace tic_tac_toe {
#include "tic-tac-toe/reference.cpp"
#include "tic-tac-toe/validator.cpp"
}  // namespace tic_tac_toe

namespace tic_tac_toe_valid {
#include "tic-tac-toe-valid/reference.cpp"
}  // namespace tic_tac_toe_valid

namespace tic_tac_toe_play {
#include "tic-tac-toe-play/position.h"
#include "tic-tac-toe-play/reference.cpp"
}  // namespace tic_tac_toe_play
// NOLINTEND(bugprone-suspicious-include)

namespace {

using testing::PrintToString;

std::vector<std::vector<char>> rows_of(std::string board) {
  std::ranges::replace(board, '.', ' ');
  std::vector<std::vector<char>> rows(3);
  for (int cell = 0; cell < 9; ++cell) rows[cell / 3].push_back(board[cell]);
  return rows;
}

bool has_no_line(const std::string& board) {
  return !oracle::has_line(board, 'X') && !oracle::has_line(board, 'O');
}

char mover_on(const std::string& board) {
  return std::ranges::count(board, '.') % 2 == 1 ? 'X' : 'O';
}

testing::AssertionResult play_reference_moves_safely(const std::string& board) {
  const char player = mover_on(board);
  const std::string request = std::string(1, player) + ' ' + board;
  const std::string answer = output_of(tic_tac_toe_play::main, request + "\nend\n");
  const auto failure = [&] {
    return testing::AssertionFailure()
           << "on " << request << ", the move " << PrintToString(answer);
  };
  for (int cell = 0; cell < 9; ++cell) {
    if (board[cell] != '.' || answer != std::to_string(cell + 1) + '\n') continue;
    std::string moved = board;
    moved[cell] = player;
    if (oracle::has_line(moved, player)) return testing::AssertionSuccess();
    for (const auto& reply : oracle::boards_after_move(moved, oracle::opponent_of(player))) {
      if (oracle::is_lost(reply, player)) return failure() << " loses to " << reply;
    }
    return testing::AssertionSuccess();
  }
  return failure() << " is not legal";
}

TEST(TicTacToe, ReferenceMatchesTheOracleOnEveryLegalInput) {
  int boards = 0;
  for (const std::string& board : all_strings(".XO", 9)) {
    if (!has_no_line(board)) continue;
    ++boards;
    for (const char player : {'X', 'O'}) {
      ASSERT_EQ(tic_tac_toe::TicTacToe().canWin(rows_of(board), player),
                oracle::can_win_at_once(board, player))
          << "board " << board << ", player " << player;
    }
  }
  EXPECT_EQ(boards, 11125);
}

TEST(TicTacToe, ValidatorAcceptsExactlyTheBoardsWithNoLine) {
  for (const std::string& board : all_strings(".XO", 9)) {
    ASSERT_EQ(tic_tac_toe::validate(rows_of(board), 'X').empty(), has_no_line(board))
        << "board " << board;
  }
}

TEST(TicTacToeValid, ReferenceMatchesTheOracleOnEveryBoard) {
  const auto reachable = oracle::reachable_boards();
  int valid_boards = 0;
  for (const std::string& board : all_strings("XO", 9)) {
    const bool valid = tic_tac_toe_valid::TicTacToe().isValid({board.begin(), board.end()});
    ASSERT_EQ(valid, reachable.contains(board)) << "board " << board;
    if (valid) ++valid_boards;
  }
  EXPECT_EQ(valid_boards, 78);
}

TEST(TicTacToePlay, ReferenceMovesSafelyWhereverASafeMoveExists) {
  const auto reachable = oracle::reachable_boards();
  ASSERT_EQ(reachable.size(), 5478U);
  ASSERT_FALSE(oracle::is_lost(".........", 'X'));
  ASSERT_TRUE(oracle::is_lost("XO..X....", 'O'));
  for (const std::string& board : reachable) {
    const bool goes_on = has_no_line(board) && board.find('.') != std::string::npos;
    if (!goes_on || oracle::is_lost(board, mover_on(board))) continue;
    ASSERT_TRUE(play_reference_moves_safely(board));
  }
}

TEST(TicTacToePlay, InteractorFollowsTheRulesOnEveryReachableBoard) {
  for (const std::string& board : oracle::reachable_boards()) {
    const tic_tac_toe_play::Position position{board};
    std::vector<std::string> got;
    for (const auto& next : position.successors()) got.push_back(next.cells);
    auto expected = oracle::boards_after_move(board, mover_on(board));
    if (!has_no_line(board)) expected.clear();
    ASSERT_EQ(got, expected) << "board " << board;
    ASSERT_EQ(position.has_line(), !has_no_line(board)) << "board " << board;
  }
}

}  // namespace
