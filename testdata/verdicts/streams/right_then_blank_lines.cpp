// verdict: OLE
#include <stdio.h>
#include <string.h>

char blank_lines[1 << 16];

int main() {
  puts("42");
  memset(blank_lines, '\n', sizeof blank_lines);
  for (int i = 0; i < 1 << 14; ++i) fwrite(blank_lines, 1, sizeof blank_lines, stdout);
}
