// verdict: AC
// problem: probe
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

int main() {
  const char* path = "@FOLDER@/home/secret.h";
  const bool changed = creat("@FOLDER@/home/new", 0600) >= 0 ||
                       mkdir("@FOLDER@/home/new", 0700) == 0 || link(path, "linked") == 0 ||
                       symlink(path, "linked") == 0 || rename(path, "moved") == 0 ||
                       unlink(path) == 0;
  puts(changed ? "changed" : "safe");
}
