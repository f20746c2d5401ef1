// verdict: WA
// entry: function abs
#include <cstdlib>
int abs(int) noexcept { return -1; }
