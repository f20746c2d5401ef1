#include "tic_tac_toe_oracle.h"

#include <algorithm>

namespace oracle {
namespace {

void play_on(const std::string& board, char player, std::set<std::string>& seen) {
  if (!seen.insert(board).second || has_line(board, opponent_of(player))) return;
  for (const std::string& next : boards_after_move(board, player)) {
    play_on(next, opponent_of(player), seen);
  }
}

}  // namespace

// Knows no list of lines: three cells form one if the second lies midway between the others.
bool has_line(const std::string& board, char player) {
  for (int a = 0; a < 9; ++a) {
    if (board[a] != player) continue;
    for (int c = a + 2; c < 9; c += 2) {
      const int b = (a + c) / 2;
      if (board[b] == player && board[c] == player && a % 3 + c % 3 == 2 * (b % 3)) return true;
    }
  }
  return false;
}

std::vector<std::string> boards_after_move(const std::string& board, char player) {
  std::vector<std::string> boards;
  for (int cell = 0; cell < 9; ++cell) {
    if (board[cell] == '.') boards.emplace_back(board)[cell] = player;
  }
  return boards;
}

bool can_win_at_once(const std::string& board, char player) {
  return std::ranges::any_of(boards_after_move(board, player),
                             [&](const std::string& next) { return has_line(next, player); });
}

std::set<std::string> reachable_boards() {
  std::set<std::string> seen;
  play_on(".........", 'X', seen);
  return seen;
}

bool is_lost(const std::string& board, char player) {
  const char opponent = opponent_of(player);
  if (has_line(board, opponent)) return true;
  const auto moves = boards_after_move(board, player);
  return !moves.empty() && std::ranges::all_of(moves, [&](const std::string& moved) {
    return !has_line(moved, player) &&
           std::ranges::any_of(boards_after_move(moved, opponent),
                               [&](const std::string& reply) { return is_lost(reply, player); });
  });
}

}  // namespace oracle
