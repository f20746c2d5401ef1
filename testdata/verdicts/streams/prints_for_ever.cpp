// verdict: OLE
// says: printed more than 64 MiB
#include <signal.h>
#include <stdio.h>

int main() {
  signal(SIGXFSZ, SIG_IGN);
  signal(SIGPIPE, SIG_IGN);
  for (int i = 0; i < 1 << 20; ++i) printf("%1000d\n", i);
}
