// verdict: AC
#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

int main() {
  mkdir("folder", 0700);
  FILE* file = fopen("folder/first", "w+");
  fputs("42", file);
  fflush(file);
  if (fsync(fileno(file)) != 0 || rename("folder/first", "folder/second") != 0) return 1;
  const char* text = (char*)mmap(0, 2, PROT_READ, MAP_SHARED, fileno(file), 0);
  fclose(file);
  unlink("folder/second");
  usleep(100'000);
  puts(text);
}
