// Plays legal moves, and never blocks.
#include <iostream>
#include <string>

int main() {
  std::string mark, board;
  while (std::cin >> mark && mark != "end" && std::cin >> board) {
    std::cout << board.find('.') + 1 << std::endl;
  }
}
