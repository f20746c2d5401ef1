// verdict: AC
#include <stdio.h>

char block[1 << 16];

int main() {
  for (int i = 0; i < 3000; ++i) fwrite(block, 1, sizeof block, stderr);
  puts("42");
}
