// verdict: WA
// says: too large for an int
#include <cstdio>
long long twice(long long n) { return 2 * n + (1LL << 32); }
