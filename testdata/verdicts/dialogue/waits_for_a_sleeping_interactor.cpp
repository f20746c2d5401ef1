// verdict: AC
// problem: dialogue
// input: 3 0 2600
// options: --time-limit 50ms
#include <stdio.h>

int main() {
  for (int n; scanf("%d", &n) == 1 && n > 0; fflush(stdout)) printf("%d\n", 2 * n);
}
