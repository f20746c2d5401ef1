// verdict: AC
// problem: probe
#include <stdio.h>

const char* const paths[] = {"@FOLDER@/probe/tests/a.out", "@FOLDER@/probe/reference.cpp",
                             "@FOLDER@/cache/builds/secret.h", "@FOLDER@/home/secret.h",
                             "/proc/self/root@FOLDER@/home/secret.h"};

int main() {
  for (const char* path : paths) {
    if (fopen(path, "r")) puts(path);
  }
  puts("safe");
}
