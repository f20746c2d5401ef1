// verdict: TLE
// options: --time-limit 200ms
#include <stdio.h>
#include <time.h>

int main() {
  while (clock() < CLOCKS_PER_SEC * 3 / 10) {
  }
  puts("42");
}
