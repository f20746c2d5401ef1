// verdict: TLE
// problem: dialogue
// options: --time-limit 100ms
// says: CPU time
#include <time.h>

int main() {
  while (clock() < 30 * CLOCKS_PER_SEC) {
  }
}
