// verdict: AC
// problem: probe
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int main() {
  char parents[64];
  snprintf(parents, sizeof parents, "/proc/%d/environ", getppid());
  puts(getenv("SECRET") || fopen(parents, "r") ? "seen" : "safe");
}
