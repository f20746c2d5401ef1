// An ICPC input validator: reads a position from stdin, and exits with 42 if it is a fair start.
#include <algorithm>
#include <iostream>
#include <string>

#include "position.h"

static bool mover_loses(const Position& position) {
  if (position.is_over()) return position.has_line();
  return std::ranges::all_of(position.successors(), [](const Position& next) {
    return std::ranges::any_of(next.successors(), mover_loses);
  });
}

static std::string fault_in(std::istream& input) {
  Position start;
  std::getline(input, start.cells);
  if (start.cells.size() != 9 || start.cells.find_first_not_of("XO.") != std::string::npos ||
      input.peek() != std::istream::traits_type::eof()) {
    return "the input must be one line of nine cells, each X, O or a dot";
  }
  const int lead = start.count('X') - start.count('O');
  if (lead != 0 && lead != 1) return "X must have as many marks as O, or one more";
  if (start.is_over()) return "the game is already over";
  if (mover_loses(start)) return "the player to move cannot avoid losing";
  return "";
}

int main() {
  const std::string fault = fault_in(std::cin);
  if (!fault.empty()) std::cerr << fault << '\n';
  return fault.empty() ? 42 : 43;
}
