// Over the limit for less time than lies between two looks at it.
// verdict: MLE
// options: --memory-limit 4MiB
#include <stdio.h>
#include <sys/mman.h>

int main() {
  munmap(mmap(0, 6 << 20, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0), 6 << 20);
  puts("42");
}
