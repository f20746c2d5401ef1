// verdict: WA
// problem: dialogue
#include <stdio.h>

int main() {
  for (int i = 0; i < 1 << 30; ++i) puts("7");
}
