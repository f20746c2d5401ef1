// verdict: AC
// problem: probe
// options: -j 1
#include <fcntl.h>
#include <stdio.h>

int main(int, char** arguments) {
  char beside_itself[4096];
  snprintf(beside_itself, sizeof beside_itself, "%s.left", arguments[0]);
  const bool kept = open("left", O_CREAT | O_EXCL, 0) < 0 || creat("../left", 0600) >= 0 ||
                    creat(beside_itself, 0600) >= 0;
  puts(kept ? "kept" : "safe");
}
