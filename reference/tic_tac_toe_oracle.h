#pragma once

#include <set>
#include <string>
#include <vector>

// A board is its nine cells, row after row, each X, O or a dot.
namespace oracle {

bool has_line(const std::string& board, char player);

// The board after each move that the player could make, whether or not the game is over.
std::vector<std::string> boards_after_move(const std::string& board, char player);

bool can_win_at_once(const std::string& board, char player);

// Every board that occurs in some game, found by playing them all.
std::set<std::string> reachable_boards();

// Whether the player, who is to move, loses against best play.
bool is_lost(const std::string& board, char player);

inline char opponent_of(char player) { return player == 'X' ? 'O' : 'X'; }

}  // namespace oracle
