// verdict: AC
// peak: 16MiB
#include <stdio.h>

volatile char bytes[1 << 30];

int main() {
  for (int i = 0; i < 1 << 30; i += 4 << 20) bytes[i] = 1;
  puts("42");
}
