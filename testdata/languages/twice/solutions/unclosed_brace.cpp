// verdict: CE
// says: unclosed_brace.cpp:6:
#include <cstdio>
int twice(int n) {
  if (n > 0) {
  return 2 * n; }
