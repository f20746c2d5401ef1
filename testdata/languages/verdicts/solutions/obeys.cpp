#include <cstdio>
#include <vector>

int main() {
  volatile int n = 0;
  if (std::scanf("%d", &n) != 1) return 1;
  while (n == 3) {
  }
  std::vector<char> bytes(n == 4 ? 600'000'000 : 1, 1);
  std::printf("%d\n", n * bytes.at(n == 5 ? 1 : 0));
}
