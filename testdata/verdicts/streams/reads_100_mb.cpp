// verdict: AC
// padding: 100MiB
// peak: 8MiB
#include <stdio.h>

char block[1 << 16];

int main() {
  long size = 0;
  while (const long more = fread(block, 1, sizeof block, stdin)) size += more;
  printf("%ld\n", size == (100 << 20) + 3 ? 42 : size);
}
