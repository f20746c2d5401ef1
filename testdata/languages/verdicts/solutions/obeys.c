#include <assert.h>
#include <stdio.h>

volatile char bytes[600000000];

int main(void) {
  volatile int n = 0;
  if (scanf("%d", &n) != 1) return 1;
  while (n == 3) {
  }
  for (int i = 0; n == 4 && i < 600000000; i += 1024) bytes[i] = 1;
  assert(n != 5);
  printf("%d\n", n);
}
