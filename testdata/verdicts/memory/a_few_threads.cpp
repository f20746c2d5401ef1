// Each reserves a stack as large as the memory limit.
// verdict: AC
#include <pthread.h>
#include <stdio.h>

int main() {
  pthread_t threads[42];
  int made = 0;
  for (auto& thread : threads) {
    made += pthread_create(
                &thread, nullptr, [](void* nothing) { return nothing; }, nullptr) == 0;
  }
  for (int i = 0; i < made; ++i) pthread_join(threads[i], nullptr);
  printf("%d\n", made);
}
