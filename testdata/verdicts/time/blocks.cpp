// verdict: TLE
// options: --time-limit 50ms
#include <unistd.h>

int main() {
  alarm(60);
  int ends[2];
  return pipe(ends) + read(ends[0], ends, 1);
}
