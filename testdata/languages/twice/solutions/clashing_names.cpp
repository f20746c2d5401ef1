// verdict: AC
#include <cstdio>
#define int long long
#define take 1
#define value 2
#define T 3
int io, list, rank, wire, shape, call, read, write, input, result, a0;
int twice(int n) { return value * n + io + read + write + result; }
