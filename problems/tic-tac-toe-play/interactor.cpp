// interactor INPUT ANSWER FEEDBACK_DIR, as in ICPC packages: exit 42 accepts, and 43 rejects.
// It tries every reply to every move, so no solution gets through on a lucky choice of games.
#include <csignal>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <stdexcept>
#include <string>

#include "position.h"

using Rejection = std::runtime_error;

static Position after_solution_moves(const Position& position) {
  std::cout << position.mover() << ' ' << position.cells << '\n' << std::flush;
  std::string word;
  if (!(std::cin >> std::setw(20) >> word))
    throw Rejection("no move was made on " + position.cells);
  if (word.size() != 1 || word[0] < '1' || word[0] > '9') {
    throw Rejection("expected a cell from 1 to 9, got \"" + word + "\"");
  }
  const int cell = word[0] - '1';
  if (position.cells[cell] != '.')
    throw Rejection("cell " + word + " is taken on " + position.cells);
  return position.after(cell);
}

static void play_every_game(const Position& position, const std::string& history) {
  const Position moved = after_solution_moves(position);
  const auto replies = moved.successors();
  const auto game = [&](const Position& reply) {
    return history + " -> " + moved.cells + " -> " + reply.cells;
  };
  // A win on the spot comes first, so that the dialogue ends with the move that allowed it.
  for (const Position& reply : replies) {
    if (reply.has_line()) throw Rejection(position.mover() + (" lost the game " + game(reply)));
  }
  for (const Position& reply : replies) {
    if (!reply.is_over()) play_every_game(reply, game(reply));
  }
}

int main(int argc, char** argv) {
  Position start;
  if (argc < 4 || !(std::ifstream(argv[1]) >> start.cells) || start.cells.size() != 9) {
    std::cerr << "usage: interactor INPUT ANSWER FEEDBACK_DIR, with nine cells in INPUT\n";
    return 1;
  }
  // A solution that leaves early closes the pipe, which must not kill the interactor.
  std::signal(SIGPIPE, SIG_IGN);
  try {
    play_every_game(start, start.cells);
    std::cout << "end\n" << std::flush;
    if (char extra = 0; std::cin >> extra) throw Rejection("output goes on after the last move");
    return 42;
  } catch (const Rejection& rejection) {
    std::ofstream(std::string(argv[3]) + "/judgemessage.txt") << rejection.what() << '\n';
    return 43;
  }
}
