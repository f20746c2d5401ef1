// verdict: AC
// problem: dialogue
#include <stdio.h>

int main() {
  FILE* in = fopen("/dev/stdin", "r");
  FILE* out = fopen("/dev/stdout", "w");
  for (int n; fscanf(in, "%d", &n) == 1 && n > 0; fflush(out)) fprintf(out, "%d\n", 2 * n);
}
