// verdict: TLE
// options: --time-limit 200ms
#include <pthread.h>
#include <stdio.h>
#include <time.h>

void* burn_100_ms(void*) {
  for (timespec used{}; used.tv_nsec < 100'000'000;) clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  return nullptr;
}

int main() {
  pthread_t threads[4];
  for (auto& thread : threads) pthread_create(&thread, nullptr, burn_100_ms, nullptr);
  for (auto& thread : threads) pthread_join(thread, nullptr);
  puts("42");
}
