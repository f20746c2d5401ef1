// The input holds the number of questions, and the milliseconds to compute and to sleep first.
#include <stdio.h>
#include <sys/select.h>
#include <time.h>
#include <unistd.h>

int main(int, char** arguments) {
  int questions, busy_ms, sleep_ms;
  if (fscanf(fopen(arguments[1], "r"), "%d %d %d", &questions, &busy_ms, &sleep_ms) != 3) return 1;
  while (clock() < busy_ms * (CLOCKS_PER_SEC / 1000)) {
  }
  // Runtimes sleep in either way.
  usleep(sleep_ms * 500);
  timeval rest{sleep_ms / 2000, sleep_ms % 2000 * 500};
  select(0, nullptr, nullptr, nullptr, &rest);
  for (int question = questions, reply; question > 0; --question) {
    printf("%d\n", question);
    fflush(stdout);
    if (scanf("%d", &reply) != 1) return fputs("no reply", stderr), 43;
    if (reply != 2 * question) return fprintf(stderr, "%d is not twice %d", reply, question), 43;
  }
  puts("0");
  return 42;
}
