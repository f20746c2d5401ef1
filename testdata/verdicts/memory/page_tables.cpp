// Reading untouched pages makes none resident, but each needs a page table.
// verdict: MLE
// options: --memory-limit 16MiB
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

int main() {
  const long size = 32L << 30;
  auto* bytes = (volatile char*)mmap(0, size, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  for (long at = 0; at < size; at += 2 << 20) bytes[at];
  sleep(2);
  puts("42");
}
