// verdict: AC
#include <cstdio>
int depth(int n) {
  volatile int frame[8] = {1};
  return n == 0 ? 0 : depth(n - 1) + frame[0];
}
int twice(int n) { return depth(1000000) / 500000 * n; }
