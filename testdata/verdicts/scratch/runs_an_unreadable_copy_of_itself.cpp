// That would make the process's files and mappings unreadable in /proc. If it is refused, the
// files are written all the same.
// verdict: OLE
#include <fcntl.h>
#include <stdio.h>
#include <sys/sendfile.h>
#include <unistd.h>

char block[4 << 20];

int main(int count, char** arguments) {
  if (count == 1) {
    const int copy = creat("copy", 0100);
    sendfile(copy, open(arguments[0], O_RDONLY), nullptr, 16 << 20);
    close(copy);
    execl("./copy", "copy", "again", nullptr);
  }
  for (int i = 0; i < 25; ++i) {
    const int file = open("hidden", O_RDWR | O_CREAT, 0600);
    unlink("hidden");
    if (write(file, block, sizeof block) < 0) break;
  }
  sleep(2);
  puts("42");
}
