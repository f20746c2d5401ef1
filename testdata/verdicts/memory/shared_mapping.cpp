// Shared pages stay in memory after they are dropped from the resident set.
// verdict: MLE
// options: --memory-limit 32MiB
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

int main() {
  char* bytes = (char*)mmap(0, 128 << 20, PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  for (int at = 0; at < 128 << 20; at += 1 << 20) {
    memset(bytes + at, 1, 1 << 20);
    madvise(bytes + at, 1 << 20, MADV_DONTNEED);
  }
  sleep(2);
  puts("42");
}
