// verdict: AC
// options: --time-limit 400ms
#include <stdio.h>
#include <time.h>

int main() {
  while (clock() < CLOCKS_PER_SEC / 5) {
  }
  puts("42");
}
