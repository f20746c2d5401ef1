// bench_floor PROGRAM INPUT...: the least that any judge must do. It starts the program on each
// input and waits, and checks nothing but the exit status.

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>

int main(int count, char** words) {
  const std::array<char*, 2> command{words[1], nullptr};
  for (int i = 2; i < count; ++i) {
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, words[i], O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t pid = 0;
    int status = 0;
    if (posix_spawn(&pid, words[1], &streams, nullptr, command.data(), environ) != 0) return 1;
    if (waitpid(pid, &status, 0) != pid || status != 0) return 1;
    posix_spawn_file_actions_destroy(&streams);
  }
}
