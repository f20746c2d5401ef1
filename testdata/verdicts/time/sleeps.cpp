// verdict: TLE
// options: --time-limit 50ms
// says: slept or was blocked
#include <stdio.h>
#include <unistd.h>

int main() {
  puts("42");
  fclose(stdout);
  sleep(60);
}
