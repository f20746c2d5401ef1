// verdict: OLE
#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

char block[4 << 20];

int main() {
  for (int i = 0; i < 25; ++i) {
    const int file = open("hidden", O_RDWR | O_CREAT, 0600);
    unlink("hidden");
    if (write(file, block, sizeof block) > 0) mmap(0, 1, PROT_READ, MAP_SHARED, file, 0);
    close(file);
  }
  sleep(2);
  puts("42");
}
