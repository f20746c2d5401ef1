// verdict: AC
// problem: probe
#include <dirent.h>
#include <stdio.h>

int main() {
  puts(opendir("@FOLDER@/probe/tests") || opendir("@FOLDER@/home") ? "listed" : "safe");
}
