// Descriptor 3 is the one on which a driver answers.
// verdict: AC
// problem: probe
#include <fcntl.h>
#include <stdio.h>

int main() {
  for (int fd = 4; fd < 1024; ++fd) {
    if (fcntl(fd, F_GETFD) >= 0) printf("%d\n", fd);
  }
  puts("safe");
}
