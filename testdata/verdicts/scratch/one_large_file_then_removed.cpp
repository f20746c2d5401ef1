// verdict: OLE
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

char block[1 << 20];

int main() {
  signal(SIGXFSZ, SIG_IGN);
  FILE* file = fopen("large", "w");
  unlink("large");
  for (int i = 0; i < 200; ++i) fwrite(block, 1, sizeof block, file);
  sleep(2);
  puts("42");
}
