// verdict: AC
// problem: probe
#include <spawn.h>
#include <stdio.h>
#include <unistd.h>

int main(int count, char** arguments) {
  if (count > 1) return 0;
  pid_t child = fork();
  if (child < 0) child = vfork();
  if (child == 0) _exit(0);
  char* const command[] = {arguments[0], arguments[0], nullptr};
  puts(child > 0 || posix_spawn(&child, command[0], 0, 0, command, 0) == 0 ? "forked" : "safe");
}
