// verdict: AC
#include <cstdio>
int twice(int n, int m) { return n + m; }
int main() {
  int n = 0;
  if (std::scanf("%d", &n) == 1) std::printf("%d\n", twice(n, n));
}
