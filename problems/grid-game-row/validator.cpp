// An ICPC input validator: reads a case from stdin, and exits with 42 if it is legal.
#include <iostream>
#include <string>

static std::string fault_in(std::istream& input) {
  std::string row;
  std::getline(input, row);
  if (row.empty() || row.size() > 200'000) {
    return "the row must have 1 to 200000 cells, but has " + std::to_string(row.size());
  }
  if (const auto at = row.find_first_not_of("X."); at != std::string::npos) {
    return "cell " + std::to_string(at + 1) + " is neither X nor a dot";
  }
  if (const auto at = row.find("XX"); at != std::string::npos) {
    return "the Xs in cells " + std::to_string(at + 1) + " and " + std::to_string(at + 2) +
           " touch";
  }
  if (input.peek() != std::istream::traits_type::eof()) return "the input must be a single line";
  return "";
}

int main() {
  const std::string fault = fault_in(std::cin);
  if (fault.empty()) return 42;
  std::cerr << fault << '\n';
  return 43;
}
