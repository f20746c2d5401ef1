// It never ends by itself, so only a look at the live thread can stop it in time.
// verdict: MLE
// options: --memory-limit 32MiB
// peak: 400MiB
#include <pthread.h>
#include <unistd.h>

volatile char bytes[600 << 20];

void* fill(void*) {
  usleep(20000);
  for (int i = 0; i < 600 << 20; i += 4096) {
    bytes[i] = 1;
    if (i % (1 << 20) == 0) usleep(1000);
  }
  return nullptr;
}

int main() {
  pthread_t thread;
  pthread_create(&thread, nullptr, fill, nullptr);
  pthread_exit(nullptr);
}
