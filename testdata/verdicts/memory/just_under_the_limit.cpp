// verdict: AC
// options: --memory-limit 64MiB
#include <stdio.h>

volatile char bytes[60 << 20];

int main() {
  for (int i = 0; i < 60 << 20; i += 4096) bytes[i] = 1;
  puts("42");
}
