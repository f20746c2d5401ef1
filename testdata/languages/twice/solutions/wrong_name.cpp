// verdict: CE
// says: int twice(int n)
#include <cstdio>
struct Doubler {
  int doubled(int n) { return 2 * n; }
};
