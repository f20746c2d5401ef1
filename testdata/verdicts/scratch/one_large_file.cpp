// verdict: OLE
// says: working folder
#include <stdio.h>

char block[1 << 20];

int main() {
  FILE* file = fopen("large", "w");
  for (int i = 0; i < 200; ++i) fwrite(block, 1, sizeof block, file);
  puts("42");
}
