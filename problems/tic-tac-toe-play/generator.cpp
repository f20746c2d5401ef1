// generator SEED SIZE: a position after random moves, from seven (SIZE 1) to none (SIZE 100).
// The validator refuses those that are lost or over.
#include <algorithm>
#include <iostream>
#include <random>
#include <string>

#include "position.h"

int main(int argc, char** argv) {
  if (argc != 3) {
    std::cerr << "usage: generator SEED SIZE\n";
    return 2;
  }
  // The engine's own output is the same with every standard library; its distributions are not.
  std::mt19937_64 random(std::stoull(argv[1]));
  const int size = std::clamp(std::stoi(argv[2]), 1, 100);

  Position position{"........."};
  for (int moves = 7 - (size - 1) * 8 / 100; moves > 0 && !position.is_over(); --moves) {
    const auto next = position.successors();
    position = next[random() % next.size()];
  }
  std::cout << position.cells << '\n';
}
