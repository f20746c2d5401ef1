// verdict: AC
// padding: 10MiB
#include <stdio.h>

int main() {
  int n = 0;
  printf("%*s", 10 << 20, "");
  if (scanf("%d", &n) == 1) printf("%d\n", 2 * n);
}
