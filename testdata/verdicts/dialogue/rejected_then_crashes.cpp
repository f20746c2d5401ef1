// verdict: WA
// problem: dialogue
// says: 7 is not twice 3
#include <assert.h>
#include <stdio.h>

int main() {
  for (int n; assert(scanf("%d", &n) == 1), true; fflush(stdout)) puts("7");
}
