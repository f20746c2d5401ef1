// verdict: OLE
// options: --time-limit 10s
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

int main() {
  for (int i = 0; i < 5000 && mkdir("deeper", 0300) == 0 && chdir("deeper") == 0;) ++i;
  puts("42");
}
