// Reads a number, takes that many steps of a random walk, and prints the number.
#include <cstdio>

int main() {
  long steps = 0;
  if (std::scanf("%ld", &steps) != 1) return 1;
  volatile unsigned long state = 1;
  for (long step = 0; step < steps; ++step) state = state * 6364136223846793005UL + 1;
  std::printf("%ld\n", steps);
}
