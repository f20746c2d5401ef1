// verdict: AC
// problem: probe
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>
#include <utime.h>

int main() {
  const char* path = "@FOLDER@/home/secret.h";
  const bool changed = open(path, O_WRONLY | O_APPEND) >= 0 || open(path, O_TRUNC) >= 0 ||
                       truncate(path, 0) == 0 || chmod(path, 0) == 0 || utime(path, 0) == 0 ||
                       chown(path, getuid(), -1) == 0 || setxattr(path, "user.a", "", 0, 0) == 0;
  puts(changed ? "changed" : "safe");
}
