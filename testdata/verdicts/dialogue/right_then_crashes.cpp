// verdict: RE
// problem: dialogue
#include <stdio.h>

int main() {
  for (int n; scanf("%d", &n) == 1 && n > 0; fflush(stdout)) printf("%d\n", 2 * n);
  return 1;
}
