// Longer than the limit, and well short of twice the limit plus a second.
// verdict: AC
// options: --time-limit 100ms
#include <stdio.h>
#include <unistd.h>

int main() {
  usleep(300'000);
  puts("42");
}
