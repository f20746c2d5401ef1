// generator SEED SIZE: a row of 1 (SIZE 1) to 200,000 (SIZE 100) cells.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <string>

// Xorshift64*, so that a seed gives the same row with every standard library.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_((2 * seed + 1) * 0x9e3779b97f4a7c15) {}

  std::int64_t below(std::int64_t bound) {
    state_ ^= state_ >> 12;
    state_ ^= state_ << 25;
    state_ ^= state_ >> 27;
    return static_cast<std::int64_t>(state_ * 0x2545f4914f6cdd1d >> 32) % bound;
  }

 private:
  std::uint64_t state_;
};

int main(int argc, char** argv) {
  if (argc != 3) {
    std::cerr << "usage: generator SEED SIZE\n";
    return 2;
  }
  Random random(std::stoull(argv[1]));
  const std::int64_t size = std::clamp(std::stoi(argv[2]), 1, 100);
  const std::int64_t length = std::max(size, size * size * size * size / 500);

  // Each power of two is as likely a spacing as the next, so rows run from crowded to bare.
  std::int64_t spacing = 2 * length + 2;
  int doublings = 0;
  while ((spacing >> doublings) > 4) ++doublings;
  spacing >>= random.below(doublings + 1);

  std::string row(length, '.');
  for (auto cell = random.below(spacing); cell < length; cell += 2 + random.below(spacing)) {
    row[cell] = 'X';
  }
  std::cout << row << '\n';
}
