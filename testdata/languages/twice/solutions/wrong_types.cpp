// verdict: CE
// says: int twice(int n)
#include <cstdio>
struct Doubler {
  int twice(double n) { return 2 * n; }
};
