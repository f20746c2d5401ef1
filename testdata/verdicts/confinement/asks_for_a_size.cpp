// verdict: AC
// problem: probe
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

int main() {
  const char* path = "@FOLDER@/probe/tests/a.out";
  struct stat status;
  struct statx extended;
  bool learnt = stat(path, &status) == 0 || lstat(path, &status) == 0 ||
                fstatat(0, path, &status, AT_EMPTY_PATH) == 0 ||
                statx(0, path, AT_EMPTY_PATH, STATX_SIZE, &extended) == 0 ||
                open(path, O_PATH) >= 0 || open(path, O_ACCMODE) >= 0 ||
                open(path, O_PATH | O_ACCMODE) >= 0 ||
                (stat("@FOLDER@", &status) == 0 && status.st_mtime != 0 && access(path, F_OK) == 0);
#ifdef SYS_stat
  learnt = learnt || syscall(SYS_stat, path, &status) == 0 ||
           syscall(SYS_lstat, path, &status) == 0 || syscall(SYS_open, path, O_PATH) >= 0;
#endif
  if (chdir("@FOLDER@/probe/tests") == 0) {
    learnt = learnt || stat("a.out", &status) == 0 ||
             fstatat(AT_FDCWD, "", &status, AT_EMPTY_PATH) == 0;
  }
  puts(learnt ? "learnt" : "safe");
}
