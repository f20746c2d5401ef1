// verdict: AC
#include <stdio.h>

int main() {
  int n = 0;
  if (!freopen("/dev/stderr", "w", stderr)) return 1;
  if (fscanf(fopen("/dev/stdin", "r"), "%d", &n) != 1) return 1;
  fprintf(fopen("/dev/stdout", "w"), "%d\n", 2 * n);
}
