// verdict: TLE
// problem: dialogue
// options: --time-limit 50ms
// says: flush
#include <stdio.h>

int main() {
  for (int n; scanf("%d", &n) == 1 && n > 0;) printf("%d\n", 2 * n);
}
