// verdict: AC
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>

int main() {
  struct stat input;
  fstat(0, &input);
  printf("%d\n", 2 * atoi((char*)mmap(0, input.st_size, PROT_READ, MAP_SHARED, 0, 0)));
}
