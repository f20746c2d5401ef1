// verdict: AC
#include <stdio.h>

int descend(int depth) {
  volatile int frame[16] = {depth};
  return depth == 0 ? 42 : descend(depth - 1) + frame[1];
}

int main() { printf("%d\n", descend(1000000)); }
