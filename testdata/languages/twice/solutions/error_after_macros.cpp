// verdict: CE
// says: error_after_macros.cpp:6:
#include <cstdio>
#define int long long
int twice(int n) {
  return n + undeclared;
}
