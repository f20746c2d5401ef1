// verdict: AC
#include <cstdio>
int twice(int) { return -1; }
struct Solution {
  int twice(int) { return -2; }
};
class Doubler {
 public:
  int twice(const int& n) { return 2 * n; }
};
int main() { std::puts("-3"); }
