// Numbers the cells from 0, and so names one that is taken or does not exist.
#include <iostream>
#include <string>

int main() {
  for (std::string line; std::getline(std::cin, line) && line != "end";) {
    std::cout << line.substr(2).find('.') << std::endl;
  }
}
