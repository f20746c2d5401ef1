// verdict: OLE
// options: --time-limit 10s
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

int main() {
  for (int i = 0; i < 6000; ++i) {
    char name[16];
    snprintf(name, sizeof name, "%d", i);
    close(creat(name, 0600));
  }
  puts("42");
}
