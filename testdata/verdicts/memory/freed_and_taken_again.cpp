// verdict: AC
// options: --memory-limit 32MiB
#include <stdio.h>
#include <sys/mman.h>

int main() {
  for (int round = 0; round < 8; ++round) {
    void* block = mmap(0, 16 << 20, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
    munmap(block, 16 << 20);
  }
  puts("42");
}
