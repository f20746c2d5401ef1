// verdict: AC
// problem: dialogue
// input: 100000 0 0
// options: --time-limit 5s
#include <stdio.h>

int main() {
  for (int n; scanf("%d", &n) == 1 && n > 0; fflush(stdout)) printf("%d\n", 2 * n);
}
